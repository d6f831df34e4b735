#!/usr/bin/env bash
# Checks the signature on a receipt with jq and openssl alone: bash check-signature.sh receipt.json
set -eu
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

jq -j .checkpoint "$1" | head -3 >"$scratch/signed.txt"
jq -j .checkpoint "$1" | tail -1 | cut -d' ' -f3 | base64 -d | tail -c 64 >"$scratch/signature.bin"
# This is the DER header of an Ed25519 public key.
echo MCowBQYDK2VwAyEA | base64 -d >"$scratch/key.der"
jq -r .verifierKey "$1" | cut -d+ -f3- | base64 -d | tail -c 32 >>"$scratch/key.der"

openssl pkeyutl -verify -pubin -keyform DER -inkey "$scratch/key.der" \
  -rawin -in "$scratch/signed.txt" -sigfile "$scratch/signature.bin"
