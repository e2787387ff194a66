profile-setting = Export or import your profile
# Other messages take this as $profile, $coming or $present.
profile-summary =
    { $name } ({ $runs ->
        [one] { $runs } run
       *[other] { $runs } runs
    }, { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    })
profile-title = Your profile
profile-note = One file holds all of it: skills, achievements, echoes, history and the run that is on.
profile-secret = Keep the file to yourself
profile-secret-note = It holds your secret key. Whoever has it can use your name on a public board.
profile-export = Export
profile-import = Import
profile-exporting = Exporting…
profile-exported = Exported as { $file }.
profile-checking = Checking…
profile-importing = Importing…

## Replacing a profile

profile-replace-question = Replace your profile?
profile-replace = Replace
# $saved is a date.
profile-replaces = { $coming }, saved on { $saved }, takes the place of { $present }.
profile-replaces-yours = { $coming }, saved on { $saved }, takes the place of yours.
profile-has-run = It has a run in progress.
profile-has-board = It sends runs to { $address }.
profile-present-kept = Your present profile is kept, and can be brought back here.
# Over a list of earlier profiles.
profile-replaced = Replaced by an import
# Under an earlier profile: when it was replaced.
profile-until = until { $day }
profile-bring-back = Bring back
profile-bring-back-label = Bring back { $profile }
profile-imported = The imported profile is in place.

## Saves that are damaged or at risk

profile-recovery = About your save
profile-go-on = Go on
# Room is tight.
profile-risk-button = Saves at risk
profile-risk = This browser may delete your saves
profile-risk-advice = Safari does so after seven days away. Export your profile from the settings, or install the game: choose Add to Home Screen or Install in the browser’s menu, and import the profile there.
