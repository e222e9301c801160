#!/usr/bin/env bash
# Goes on from the shipped network by self-play, one generation after another, and leaves the last in FOLDER/network.bin.
# A run that was stopped goes on where it was.
set -euo pipefail
folder=${1:?usage: crates/lab/train-engine.sh FOLDER [GENERATIONS]}
mkdir -p "$folder"
lab() { cargo run --quiet --release -p gridwise-lab --bin engine -- "$@"; }

network=$(dirname "$0")/../../assets/engine/network.bin
games=()
for generation in $(seq "${2:-4}"); do
    games+=("$folder/games-$generation.txt")
    next=$folder/network-$generation.bin
    lab selfplay "network=$network,nodes=2000" --games 30000 --seed $((1000 + generation)) --out "${games[-1]}"
    [[ -e $next ]] || lab train "${games[@]}" --from "$network" --epochs 3 --rate 0.005 --decay 0.04 --out "$next"
    network=$next
done
cp "$network" "$folder/network.bin"
