packs-title = Packs
packs-list = Packs, in the order in which they apply
packs-given = From the command line
# This and the next are the states of a pack’s switch.
packs-on = On
packs-off = Off
packs-move =
    { $way ->
       *[earlier] Apply { $name } earlier
        [later] Apply { $name } later
    }
packs-remove = Remove
packs-remove-label = Remove { $name }
packs-remove-question = Remove { $name }?
packs-remove-note = Runs that were played with it can still be watched. To play it again you need its zip.
packs-none = No pack yet
packs-none-note = A pack is a mod in one zip. Drop one anywhere on the game, or import it below.
# Over a list of a pack’s faults, which are in English.
packs-refused = That was refused.
packs-note = Later packs lie over earlier ones. Only a board with the same packs ranks a run.
packs-run-keeps = The run that is on keeps its own.
packs-import = Import a pack
packs-not-zip = Only a pack’s zip can be dropped here.
# After the name of a file.
packs-unreadable = It could not be read. If it is a folder, zip it first.
