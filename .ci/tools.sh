# What the optional tests need, beyond Python. Sourced by .ci/run, which sets $work.
tools=${XDG_CACHE_HOME:-$HOME/.cache}/toolproof-ci

install_programs() {
  local packages=(chromium docker.io dovecot-imapd firefox-esr git iproute2 make postgresql python3 radicale redis-server)
  command -v npm >/dev/null || packages+=(nodejs npm)
  command -v dockerd >/dev/null && packages=("${packages[@]/docker.io/}")
  # shellcheck disable=SC2068
  if ! dpkg -s ${packages[@]} >/dev/null 2>&1; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends ${packages[@]} >/dev/null
  fi
  if [ ! -x "$tools/conda/bin/geckodriver" ]; then
    micromamba create --quiet --yes --prefix "$tools/conda" --channel conda-forge actionlint docker-compose geckodriver python=3.12
  fi
  export PATH=$PATH:$tools/conda/bin
}

install_peers() {
  local uv=$PWD/.venv/bin/uv
  "$uv" pip install --quiet --python .venv/bin/python --constraint constraints.txt ray
  # Only its models of trajectories and tasks are used, and they run on 3.11.
  "$uv" pip install --quiet --python .venv/bin/python --no-deps --python-version 3.12 harbor==0.26.0 toml==0.10.2
  export TOOLPROOF_TEST_CLIENTS=$tools/clients
  if [ ! -e "$TOOLPROOF_TEST_CLIENTS/installed" ]; then
    npm install --silent --prefix "$TOOLPROOF_TEST_CLIENTS" opencode-ai@1.19.5 @openai/codex@0.177.3 \
      @google/gemini-cli@0.72.0 @anthropic-ai/claude-code@2.1.358
    "$uv" venv --quiet --clear --python .venv/bin/python "$TOOLPROOF_TEST_CLIENTS/agents"
    "$uv" pip install --quiet --compile-bytecode --python "$TOOLPROOF_TEST_CLIENTS/agents" openai-agents==0.28.0
    touch "$TOOLPROOF_TEST_CLIENTS/installed"
  fi
  export TOOLPROOF_TEST_AXE=$tools/axe/node_modules/axe-core/axe.min.js
  [ -e "$TOOLPROOF_TEST_AXE" ] || npm install --silent --prefix "$tools/axe" axe-core@4.14.1
}

# An engine of our own, which leaves the machine's network and firewall alone.
start_engine() {
  export DOCKER_HOST=unix://$work/docker.sock
  dockerd --host "$DOCKER_HOST" --data-root "$work/docker" --exec-root "$work/exec" --pidfile "$work/docker.pid" \
    --bridge=none --iptables=false --ip-forward=false --ip-masq=false >"$work/docker.log" 2>&1 &
  engine=$!
  for _ in $(seq 60); do
    docker info >/dev/null 2>&1 && return
    sleep 1
  done
  cat "$work/docker.log" >&2
  return 1
}

stop_engine() {
  if [ -n "${engine:-}" ]; then
    kill "$engine" && wait "$engine" || true
    findmnt --raw --noheadings --output TARGET | { grep "^$work/" || true; } | sort --reverse | xargs --no-run-if-empty umount
  fi
}
