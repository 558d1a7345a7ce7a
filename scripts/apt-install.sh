#!/bin/sh
# Installs Debian packages for their programs alone. Left to itself, apt would start their services, and enable
# them at boot: nginx, for one, on port 80 of every interface. Run it as root.
set -eu

policy=/usr/sbin/policy-rc.d
services_before=$(ls /etc/init.d 2>/dev/null || true)

finish() {
  rm -f "$policy"
  if [ -e "$policy.kept" ]; then mv "$policy.kept" "$policy"; fi
  for service in "$@"; do
    if [ -e "/etc/init.d/$service" ] && ! echo "$services_before" | grep -qx "$service"; then
      update-rc.d "$service" disable
    fi
  done
}

apt-get update

# Packages ask this program whether they may start a service, and 101 means no.
if [ -e "$policy" ]; then mv "$policy" "$policy.kept"; fi
trap 'finish "$@"' EXIT
trap 'exit 1' HUP INT TERM
printf '#!/bin/sh\nexit 101\n' >"$policy"
chmod 755 "$policy"

# Unlike install, this takes "one | other", for a package that only some distributions have.
DEBIAN_FRONTEND=noninteractive apt-get satisfy -y --no-install-recommends "$@"
