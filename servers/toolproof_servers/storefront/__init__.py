"""A shop's admin pages in a real browser: `python -m toolproof_servers.storefront FILE`."""
