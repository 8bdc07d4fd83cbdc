#!/usr/bin/env bash
# window.sh TANKWARS PYTHON: a person drives against Python's policies in the real window.
# shellcheck source=tests/window/helpers.sh
source "$(dirname "$0")/../../tests/window/helpers.sh"
python=$2
PATH=$(dirname "$tankwars"):$PATH
xdotool mousemove 2550 1430 # off the window, so that the gun aims itself

# start CODE: a shell leaves Ctrl-C switched off in what it starts in the background.
start() {
    rm -f status
    "$python" -c "
import gymnasium, signal, tankwars, numpy as np
signal.signal(signal.SIGINT, signal.default_int_handler)
still = np.array([0, 0, 0, -1], np.float32)
rules = {'arena': 'open', 'settings': {'hits': 1, 'battle_steps': 100000}}
$1" >said 2>game.log &
    game=$!
    reaches battles 1
    focus_window
}

win_and_leave() {
    expect aboard 1
    send 1 keydown space
    reaches rounds 1
    xdotool keyup space
    quit
}

start "
policy = tankwars.Crew.from_policy(lambda seen: np.tile(still, (len(seen), 1)))
print(tankwars.play(policy, **rules))"
win_and_leave
contains said 'won=1, drawn=0, lost=0'

start "
env = gymnasium.make('tankwars/Duel-v0', foe='human', render_mode='human', **rules)
try:
    while env.reset(seed=1):
        while not (info := env.step(still)[4]):
            pass
        print('winner', info['winner'])
except tankwars.WindowClosed:
    env.close()"
win_and_leave
contains said 'winner 1'

# Ctrl-C ends a step that waits for a paused window, and a closed window ends nothing.
start "
env = gymnasium.make_vec('tankwars/Duel-v0', 2, foe='idle', render_mode='human', **rules)
env.reset(seed=1)
actions = np.tile(still, (2, 1))
try:
    while env.step(actions):
        pass
except KeyboardInterrupt:
    print('interrupted', flush=True)
while not env.unwrapped.batch.window_was_closed:
    env.step(actions)
env.reset(options={'arena': 'small'})
for _ in range(5000):
    env.step(actions)
print('went on')"
press space
expect paused 1
kill -INT "$game"
eventually grep -q interrupted said
quit
contains said 'went on'
