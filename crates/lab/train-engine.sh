#!/usr/bin/env bash
# Learns the engine's network from nothing, by self-play, and leaves it in FOLDER/network.bin.
set -euo pipefail
folder=${1:?usage: crates/lab/train-engine.sh FOLDER}
mkdir -p "$folder"
lab() { cargo run --quiet --release -p gridwise-lab --bin engine -- "$@"; }

# Nodes for a move, and games. A weak network learns as much from quick games; a strong one needs deeper ones.
rounds=(400:800 600:800 1000:1500 1000:1500 1000:1500 1000:1500 1000:1500 1000:1500 1000:1500 2000:1500
    4000:2500 4000:2500 6000:1800 6000:2400)

network=$folder/network.bin
games=()
lab train --epochs 0 --out "$network"
for round in "${!rounds[@]}"; do
    IFS=: read -r nodes count <<<"${rounds[round]}"
    games+=("$folder/games-$round.txt")
    lab selfplay "network=$network,nodes=$nodes" --games "$count" --seed "$round" --out "${games[round]}"
    lab train "${games[@]:round/2}" --from "$network" --epochs 3 --out "$network"
done
lab train "${games[@]:4}" --epochs 10 --decay 0.1 --out "$network"
lab train "${games[@]:9}" --from "$network" --epochs 1 --rate 0.001 --out "$network"

# One long generation. More of them, each with a new seed, make the network stronger still.
lab selfplay "network=$network,nodes=3000" --games 26000 --seed 100 --out "$folder/games-long.txt"
lab train "$folder/games-long.txt" --from "$network" --epochs 6 --rate 0.005 --out "$network"
