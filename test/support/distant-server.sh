#!/usr/bin/env bash
# Opens a room by name on a server that has IPv4 and IPv6 addresses, and takes 300 ms to connect to. It must be run in new user,
# network and mount namespaces. Arguments: Node, the program, and a scratch folder.
set -euo pipefail
node=$1 cli=$2 folder=$3
[[ $(ip -o link | grep -c UP) == 0 ]] || { echo 'This is not a new network namespace.' >&2; exit 2; }
ip link set lo up
printf '127.0.0.1 far.test\n::1 far.test\n' >"$folder/hosts"
mount --bind "$folder/hosts" /etc/hosts
# Every packet counts as 20 KB, so one passes each 300 ms. Not every kernel has netem, which would say that directly.
tc qdisc add dev lo root tbf rate 533kbit burst 20100 mpu 20000 limit 1000000
# The server takes the address that is tried first, since Node gives the last one all the time that it needs.
first=$("$node" -e "dns.lookup('far.test', {all: true}, (_, [{address}]) => console.log(address))")
BOGGLE_HOME=$folder/server timeout 30 "$node" "$cli" serve --listen "$first" >"$folder/log" &
trap 'kill $!' EXIT
for _ in {1..200}; do grep -q 'started with' "$folder/log" && break || sleep 0.1; done
timeout 20 "$node" "$cli" host --plain --name Ann --server ws://far.test:26445 </dev/null
