#!/usr/bin/env bash
# Makes the .deb, unpacks it outside the checkout, and uses it there.
set -euxo pipefail
command -v dpkg-shlibdeps || exit 77 # skipped: this is not Debian or Ubuntu

folder=$(mktemp --directory)
trap 'rm -rf "$folder"' EXIT
cd "$folder"

"$CPACK" --config "$BUILD_DIR/CPackConfig.cmake" -B "$folder"
[[ $(dpkg-deb --field smscale_*.deb Depends) == *libboost-program-options*libfmt*libmuparser* ]]
[[ $(dpkg-deb --field smscale_*.deb Recommends) == *gnuplot* ]]
dpkg-deb --extract smscale_*.deb root
smscale=$folder/root/usr/bin/smscale

linking=$(readelf --dynamic "$smscale")
[[ $linking == *NEEDED* && $linking != *RPATH* && $linking != *RUNPATH* ]]
# The tracer is loaded into programs that may have other versions of these.
if readelf --dynamic root/usr/lib/smscale/*.so | grep -E 'NEEDED.*(boost|muparser)'; then exit 1; fi
if grep -rF -e "$SOURCE_DIR/" -e "$BUILD_DIR/" root/usr/lib*/cmake; then exit 1; fi

"$SOURCE_DIR/tests/package/use.sh" "$smscale"
