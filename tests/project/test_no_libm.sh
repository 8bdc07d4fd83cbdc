#!/usr/bin/env bash
# Nothing that a seed decides calls a function of libm whose last bit depends on the CPU. This looks
# at the compiled layers, so macros and builtins cannot hide a call.
set -euo pipefail
build=$(dirname "$1")

inexact='a?(sin|cos|tan)h?|sincos|atan2|exp(2|10|m1)?|log(2|10|1p)?|pow|cbrt|hypot|erfc?|[lt]gamma'
# tank.c, rating.c and persistence.c only make reports. beam.c culls with a margin, which changes no bit.
exempt='tank|persistence|beam|rating'

# calls LAYER: prints "archive:object: U function" for each such call.
calls() {
    local symbols
    symbols=$(nm -A -u "$build/src/$1/libtw_$1.a") || exit
    grep -E "[ :]_*($inexact)[fl]?(_finite)?\$" <<<"$symbols" |
        grep -vE "[:(]($exempt)\.c\.o" || true
}

# The baseline does use libm, which shows that the search works.
[ -n "$(calls bench)" ]

for layer in base sim bots battle recipe evolve survival; do
    found=$(calls "$layer")
    if [ -n "$found" ]; then
        printf '%s\n' "These calls would make a run depend on the CPU:" "$found"
        exit 1
    fi
done
