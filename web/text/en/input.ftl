## Key caps, where room is tight

input-key-space = Space
input-key-enter = Enter
input-key-escape = Esc
input-key-tab = Tab
input-key-home = Home
input-key-end = End
input-key-page-up = PageUp
input-key-page-down = PageDown
# The others are letters, such as A and LB.
input-pad-button =
    { $button ->
        [Select] Select
        [Start] Start
       *[other] { $button }
    }

## What a gamepad’s buttons do

input-pad-confirm = Press the control in focus
input-pad-back = Back, or put a tip away
input-pad-reroll = Reroll
input-pad-strike = Strike
input-pad-parry = Parry, or the tab before
input-pad-target = Next target, or the next tab
input-pad-hold = Hold the chosen hand
input-pad-hand = Next hand
input-pad-chart = Hand chart
input-pad-log = Combat log
input-pad-help = Help
input-pad-menu = Menu, or settings
