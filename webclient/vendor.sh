#!/bin/sh
# Rebuilds the vendor folder from the pinned packages. Each .d.ts there names what its bundle exports.
set -eu
out=wordhall_webclient/vendor
for name in lit-html msgpack; do
  esbuild --bundle --minify --format=esm --target=es2022 --legal-comments=none <"$out/$name.d.ts" >"$out/$name.js"
done
cp node_modules/lit-html/LICENSE "$out/lit-html.LICENSE.txt"
cp node_modules/@msgpack/msgpack/LICENSE "$out/msgpack.LICENSE.txt"
cp node_modules/@fontsource/fraunces/files/fraunces-latin-600-normal.woff2 "$out/fraunces.woff2"
cp node_modules/@fontsource/fraunces/LICENSE "$out/fraunces.LICENSE.txt"
