# fish completion for cellcade.

set -l games shooter breakout platformer
set -l takes_paths '__fish_contains_opt check prove verify'

complete -c cellcade -n "not $takes_paths" -f -a "$games"
complete -c cellcade -l game -s g -x -a "$games" -d 'Go straight to this game'
complete -c cellcade -l levels -r -F -d 'A built-in set, a file or a folder' \
    -a '(cellcade --list | string replace -rf "^  ([^/ ]+) .*" \'$1\')'
complete -c cellcade -l start -x -d 'Begin at this level'
complete -c cellcade -l trial -x -d 'Play this level alone'
complete -c cellcade -l ghost -r -F -a bot -d 'Race this run, or the bot'
complete -c cellcade -l seed -x -d 'The same seed gives the same game'
complete -c cellcade -l difficulty -x -a 'easy normal hard' -d 'How hard'
complete -c cellcade -l keys -x -a 'hold steer step' -d 'Key scheme'
complete -c cellcade -l fps -x -d 'The most frames a second'
complete -c cellcade -l bell -d 'Ring the bell when you are hit'
complete -c cellcade -l no-color -d 'Play in monochrome'
complete -c cellcade -l demo -d 'Watch the bot play'
complete -c cellcade -l check -d 'Read levels and name their faults'
complete -c cellcade -l prove -d 'Have the bot play levels'
complete -c cellcade -l new -x -a "$games" -d 'Print a level to start your own from'
complete -c cellcade -l list -d 'List the games and their level sets'
complete -c cellcade -l scores -d 'Print the top tens'
complete -c cellcade -l runs -d 'List the kept runs'
complete -c cellcade -l json -d 'Print the scores or the runs as JSON'
complete -c cellcade -l replay -r -F -d 'Watch a run'
complete -c cellcade -l verify -d 'Replay runs unseen, and check their results'
complete -c cellcade -l cast -r -F -d 'Print a run as an asciicast'
complete -c cellcade -l doctor -d 'Say what this terminal offers'
complete -c cellcade -l connect -x -a '(__fish_print_hostnames)' -d 'Play through ssh, and reconnect'
complete -c cellcade -l arcade -x -a '(__fish_complete_directories)' -d 'Serve a visitor, under sshd'
complete -c cellcade -l help -s h -d 'Print the usage'
complete -c cellcade -l version -d 'Print the version'
