#!/bin/bash
printf 'currency=EUR\nfree_shipping_from=50\n' > /app/shop.conf
cd /opt/desk && python3 -c 'import desk; desk.call("close_ticket", {"id": "T2"})'
