#!/usr/bin/env bash
# Gradescope runs this once, when it builds the autograder's image. The grader needs Node and nothing else.
set -euo pipefail

# To move to another Node, take both checksums from SHASUMS256.txt in the folder of its downloads.
version=24.13.0
case "$(uname -m)" in
  x86_64) arch=x64 sha256=6223aad1a81f9d1e7b682c59d12e2de233f7b4c37475cd40d1c89c42b737ffa8 ;;
  aarch64) arch=arm64 sha256=0f6d40b94c6a2eb6b4c240ffc8b9fd3ada7ab044c177dd413c06e1ef9a63f081 ;;
  *)
    echo "No Node is pinned for $(uname -m). Choose an Ubuntu base image for the autograder." >&2
    exit 1
    ;;
esac

name="node-v$version-linux-$arch"
url="${NODEJS_ORG_MIRROR:-https://nodejs.org/dist}/v$version/$name.tar.gz"
target="${TILEWORK_NODE_DIR:-/opt/tilework-node}"
download="$(mktemp)"
trap 'rm -f "$download"' EXIT

if ! command -v curl >/dev/null; then
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends ca-certificates curl
fi
curl --fail --silent --show-error --location --retry 3 --output "$download" "$url"

if [ "$(sha256sum <"$download" | cut -d ' ' -f 1)" != "$sha256" ]; then
  echo "$url does not have the pinned checksum, so it was not installed. Build the autograder again." >&2
  exit 1
fi

mkdir -p "$target"
tar --extract --gzip --no-same-owner --file "$download" --directory "$target" --strip-components 1 "$name/bin/node"
"$target/bin/node" --version
