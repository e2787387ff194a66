settings-title = Settings
settings-display = Display
settings-speed = Speed
settings-speed-instant = Instant
settings-motion = Motion
# The three share one row on a phone.
settings-motion-name =
    { $motion ->
       *[system] As the system
        [reduced] Reduced
        [full] Full
    }
settings-text-size = Text size
settings-sound = Sound
settings-effects = Effects
settings-music = Music
# In place of a percentage: three or four characters.
settings-volume-off = Off
settings-profile = Profile
settings-unlock = Unlock everything
settings-unlock-note = All content and every difficulty, from the next run on.
settings-aids = Aids
settings-odds = Odds
settings-odds-note = What your holds may bring.
settings-hint = Hint
settings-hint-note = The best hold, when you ask.
settings-scaling = Enemy scaling
settings-scaling-note = How each enemy’s figures came about.
settings-tips = Tips
settings-tips-note = The lesson, and a word on each new thing.
settings-teach-again = Replay the lesson
settings-will-teach = The lesson and the tips will start afresh.
settings-mods = Mods
settings-packs = Packs
settings-online = Online
