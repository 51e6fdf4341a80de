from toolproof_servers.helpdesk import HELPDESK

if __name__ == "__main__":
    HELPDESK.main()
