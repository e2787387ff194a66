profile-setting = Exportar o importar tu perfil
profile-summary =
    { $name } ({ $runs ->
        [one] { $runs } partida
       *[other] { $runs } partidas
    }, { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    })
profile-title = Tu perfil
profile-note = Un solo archivo lo guarda todo: habilidades, logros, ecos, historial y la partida en curso.
profile-secret = No compartas el archivo
profile-secret-note = Contiene tu clave secreta. Quien lo tenga puede usar tu nombre en una clasificación pública.
profile-export = Exportar
profile-import = Importar
profile-exporting = Exportando…
profile-exported = Exportado como { $file }.
profile-checking = Comprobando…
profile-importing = Importando…

profile-replace-question = ¿Sustituir tu perfil?
profile-replace = Sustituir
profile-replaces = { $coming }, guardado el { $saved }, sustituye a { $present }.
profile-replaces-yours = { $coming }, guardado el { $saved }, sustituye al tuyo.
profile-has-run = Tiene una partida en curso.
profile-has-board = Envía las partidas a { $address }.
profile-present-kept = Tu perfil actual se conserva, y puedes recuperarlo aquí.
profile-replaced = Sustituidos al importar
profile-until = hasta el { $day }
profile-bring-back = Recuperar
profile-bring-back-label = Recuperar { $profile }
profile-imported = El perfil importado ya está activo.

profile-recovery = Sobre tus datos guardados
profile-go-on = Continuar
profile-risk-button = Datos en riesgo
profile-risk = Este navegador puede borrar tus datos guardados
profile-risk-advice = Safari lo hace tras siete días sin entrar. Exporta tu perfil desde los ajustes, o instala el juego: elige «Añadir a pantalla de inicio» o «Instalar» en el menú del navegador e importa allí el perfil.
