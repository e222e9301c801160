#!/usr/bin/env bash
# Goes on from the shipped network by self-play, one generation after another, and leaves the last in FOLDER/network.bin.
# A run that was stopped keeps its games.
set -euo pipefail
folder=${1:?usage: crates/lab/train-engine.sh FOLDER [GENERATIONS]}
mkdir -p "$folder"
lab() { cargo run --quiet --release -p gridwise-lab --bin engine -- "$@"; }

network=$folder/network.bin
[[ -e $network ]] || cp "$(dirname "$0")/../../assets/engine/network.bin" "$network"
games=()
for generation in $(seq "${2:-4}"); do
    games+=("$folder/games-$generation.txt")
    lab selfplay "network=$network,nodes=2000" --games 30000 --seed $((1000 + generation)) --out "${games[-1]}"
    lab train "${games[@]}" --from "$network" --epochs 3 --rate 0.003 --decay 0.04 --out "$network"
done
