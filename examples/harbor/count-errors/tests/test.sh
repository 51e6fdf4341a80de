#!/bin/bash
echo "errors.txt holds: $(cat /app/errors.txt)"
if [ "$(cat /app/errors.txt)" = $'billing 1\nmailer 2' ]; then echo 1; else echo 0; fi > /logs/verifier/reward.txt
