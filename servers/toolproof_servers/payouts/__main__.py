from toolproof_servers.payouts import PAYOUTS

if __name__ == "__main__":
    PAYOUTS.main()
