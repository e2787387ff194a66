standalone-loading = Loading Bonecrown…
standalone-outage = Bonecrown is not answering. It is being started again, and will carry on from your last saved move.
standalone-update = A new version is ready
standalone-update-text = It starts the next time that you load this page.

## Why this tab cannot play

standalone-halt =
    { $reason ->
        [other_tab] Bonecrown is open in another tab
        [newer_save] This save is from a newer version
        [no_storage] This browser will not keep a save
        [bad_save] The save could not be opened
        [bad_rules] This site’s rules could not be loaded
       *[no_engine] Bonecrown could not start
    }
standalone-halt-text =
    { $reason ->
        [other_tab] One tab plays at a time. Every move is saved, so you can carry on in either.
        [newer_save] It has been left as it is. Go online and reload to get that version; it may take two reloads.
        [no_storage] Let this site store data, or leave private browsing, then reload.
        [bad_save] It has been left as it is. If a reload does not help, clear this site’s data in the browser’s settings, and import a profile that you have exported.
        [bad_rules] Your save is untouched. Check your connection, or tell whoever runs this site about its rules folder.
       *[no_engine] Your save is untouched. Check your connection and reload. The game needs a recent browser, with WebAssembly.
    }
# $detail is in the words of whatever failed, which are often English.
standalone-halt-detail = { $detail }
standalone-play-here = Play here
