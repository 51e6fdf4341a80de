#!/bin/bash
declare -A count
while read -r _ level component _; do
  [ "$level" = ERROR ] && count[$component]=$((${count[$component]:-0} + 1))
done < service.log
for component in "${!count[@]}"; do
  echo "$component ${count[$component]}"
done | python3 -c 'import sys; sys.stdout.writelines(sorted(sys.stdin))' > errors.txt
