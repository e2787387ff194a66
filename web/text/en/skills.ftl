skills-learned = Learned
# In Skill Points.
skills-cost = Costs { $cost }
skills-tree = Skills
skills-zoom-in = Zoom in
skills-zoom-out = Zoom out
skills-show-all = Show the whole tree
# A small button that shows the whole tree.
skills-all = All
# Before what the skill does once the build is the last boss.
skills-as-curse = As The Curse
skills-refund = Forgetting refunds it and all beyond it.
skills-forget = Forget
skills-learn = Learn for { $cost }
skills-points = Skill Points
skills-to-spend = { $count } to spend
skills-spent = Spent, of the cap
# A small button that forgets every skill.
skills-respec = Respec
skills-help = { $earned } earned from floors, bosses and achievements; at most { $cap } can be spent. Arrow keys walk the tree, and Enter learns or forgets.
skills-respec-title = Forget every skill?
skills-respec-text =
    { $count ->
        [one] It is free: you get { $count } Skill Point back.
       *[other] It is free: you get { $count } Skill Points back.
    }
skills-forget-all = Forget all
