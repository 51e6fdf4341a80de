from toolproof_servers.billing import BILLING

if __name__ == "__main__":
    BILLING.main()
