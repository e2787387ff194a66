## Why a move is refused. $thing and $reason are in phrases.ftl. $field and $hand are ids.

refusal-run-over = La partida ha terminado.
refusal-not-now = No hay { $thing }.
refusal-no-such = No hay { $thing } en la posición { $position }.
refusal-unreachable = Ningún camino lleva de aquí al nodo { $node }.
refusal-no-rerolls = No quedan relanzamientos.
refusal-locked = El dado { $die } está trabado: se queda sin necesidad de retenerlo.
refusal-hold-limit = El límite de retención es { $limit }.
refusal-nothing-to-roll = No quedaría ningún dado que tirar.
refusal-hand-missing = Los dados no forman `{ $hand }`.
refusal-hand-forbidden = No se puede jugar `{ $hand }` este turno.
refusal-dead = El enemigo { $enemy } está muerto.
refusal-guarded = Otro enemigo se interpone.
refusal-no-parries = No quedan cargas de Parada.
refusal-passive = Esa reliquia funciona sola.
refusal-silenced = Esa reliquia está silenciada.
refusal-used-up = No le quedan usos por ahora.
refusal-unmet = No se cumplen sus condiciones.
refusal-cannot-pay = No puedes pagar su precio.
refusal-missing = Hace falta indicar `{ $field }`.
refusal-unwanted = Esto no admite `{ $field }`.
refusal-wrong-die = No funciona con el dado { $die }.
refusal-relics-full = Todos los huecos de reliquia están llenos: indica con `{ $field }` a cuál renuncias.
refusal-consumables-full = Todos los huecos de consumible están llenos.
refusal-cannot-temper = Esa reliquia no se puede templar.
refusal-relics-waiting = Primero toma una reliquia u omítelas.
refusal-sold = Eso ya se ha vendido.
refusal-too-dear = Eso cuesta { $price } de oro.
refusal-unhurt = No tienes heridas.
refusal-parries-full = Ya tienes todas tus cargas de Parada.
refusal-choice-waiting = Primero elige una opción.
refusal-futile = Eso no haría nada: { $reason }.
refusal-mastered = Esa reliquia ya está Dominada.
refusal-levels-full = Ya estás en tu límite de niveles de mano, que por ahora es { $cap }.
refusal-too-many-alike = Ningún dado puede tener más de tres caras iguales.
refusal-carving-full = No puedes tallar más caras por ahora, pero sí volver a tallar las mismas.
refusal-in-fight = Las reliquias no se pueden mover durante un combate.
refusal-not-in-rules = Las reglas de esta partida no contemplan { $thing }.

## Why a run cannot begin

refusal-archetype-unknown = No existe el arquetipo `{ $id }`; los que hay son { $known }.
refusal-difficulty-unknown = No existe la dificultad { $level }; en estas reglas va de 0 a { $top }.
refusal-difficulty-closed = La dificultad { $level } aún no está abierta: gana antes con el { $archetype } en dificultad { $open }.
refusal-challenge-unknown = No existe el desafío `{ $id }`; la lista está en el códice.
refusal-challenge-difficulty = Un desafío no admite `difficulty`.
refusal-seed-long = Una semilla tiene como máximo { $most } caracteres.
refusal-dice-never-change = Con estas reglas los dados nunca cambian.
refusal-sandbox-full = El campo de pruebas admite como máximo { $most } { $things ->
       *[relics] reliquias
        [dice] dados
        [enemies] enemigos
        [slots] reliquias distintas, contando la del arquetipo
    }.
refusal-sandbox-unknown = No existe { $kind ->
       *[relic] la reliquia
        [enemy] el enemigo
        [material] el material
    } `{ $id }`.

## Skills

refusal-skill-unknown = No existe la habilidad `{ $id }`.
refusal-skill-repeated = Ya has aprendido { $skill }.
refusal-skill-unreached = Para aprender { $skill } necesitas una habilidad que lleve hasta ella.
refusal-skill-unlearned = No has aprendido `{ $skill }`.
refusal-skills-exclude = { $one } es incompatible con { $other }.
refusal-skills-costly = Eso costaría { $cost } { $cost ->
        [one] Punto
       *[other] Puntos
    } de Habilidad, y puedes gastar { $available }.

## Other requests

refusal-no-run = No hay ninguna partida en curso.
refusal-stale = El juego ha avanzado: va por la revisión { $current }, no por la { $stale }.
refusal-save-failed = No se ha podido guardar y no ha cambiado nada: { $cause }.
refusal-no-such-enemy = No existe ese enemigo.
refusal-no-die-fits = No funciona con ninguno de estos dados.
refusal-run-on = Hay una partida en curso: termínala o abandónala primero.
refusal-run-unknown = No hay ninguna partida terminada con el número { $id }.
refusal-ruleset-unknown = Este juego no tiene el reglamento { $fingerprint }.
refusal-nothing-to-move = No hay ninguna partida en curso con reglas anteriores.
refusal-duel-build = Solo puedes llevar a un duelo un equipo con el que hayas ganado.
refusal-duel-before-win = Primero gana una partida: los duelos se libran con un equipo ganador.
refusal-echo-unknown = El Salón no tiene el eco { $id }.
refusal-echo-archetype = Estas reglas no tienen el arquetipo de ese eco.
refusal-cosmetic-unknown = No hay ningún `{ $id }` de ese tipo.
refusal-cosmetic-locked = Aún no has desbloqueado { $name }.
refusal-name-length = Un nombre tiene de 1 a { $most } caracteres.
refusal-pack-given = El juego se inició con ese paquete, mediante `--pack`.
refusal-packs-full = En un perfil caben { $most } paquetes. Quita uno.
refusal-pack-position = Las posiciones de los paquetes van de 0 a { $last }.
refusal-pack-unknown = El perfil no tiene ningún paquete con ese identificador.
refusal-no-name = Primero elige un nombre: la clasificación lo muestra.
refusal-outbox-full = Ya hay { $most } partidas pendientes de envío.
refusal-no-board = Primero indica la dirección de una clasificación.
refusal-not-waiting = La partida { $run } no está pendiente de envío.
refusal-address-long = La dirección de una clasificación tiene como máximo { $most } caracteres.
refusal-profile-closed = Ese perfil ya no está abierto. Vuelve a elegir su archivo.
refusal-profile-unknown = No existe el perfil sustituido { $number }.
refusal-profile-invalid = No se puede importar ese perfil. { $fault }
refusal-replay-invalid = No se puede leer esa repetición. { $fault }
refusal-replay-closed = Esa repetición no está abierta, o no se puede recorrer paso a paso.
refusal-address-wrong = La dirección de una clasificación { $fault ->
       *[form] es una dirección web
        [scheme] empieza por http:// o https://
        [extras] no lleva contraseña, `?` ni `#`
        [host] lleva un servidor, y ningún puerto mayor que 65535
    }, como https://board.example.org.

## Why a run is not ranked

unranked-chosen-seed = Una partida con semilla elegida no se clasifica.
unranked-other-player = La semilla de esta partida se generó para otro jugador.
unranked-challenge = Un desafío no se clasifica.
unranked-mixed-rules = Una partida reanudada con otras reglas no se clasifica.
unranked-not-own = Solo se clasifican tus propias partidas, y nunca los duelos.
unranked-day-closed = La partida diaria del { $day } ya se ha cerrado.
unranked-too-long = Una partida de más de { $most } comandos no se clasifica.

## Why a replay cannot be watched

watch-mixed-rules = La partida se reanudó con reglas distintas de las iniciales.
watch-other-data = Se jugó con otros datos de reglas, cuya huella es { $theirs }, no { $ours }.
watch-other-version = Se jugó con la versión { $theirs } de las reglas, no con la { $ours }.
watch-packs-changed = { $reason } Sus paquetes se llaman igual que los tuyos, así que han cambiado ellos o el juego.
watch-packs-needed = { $reason } Necesita estos paquetes, en este orden: { $packs }.

## Why a file cannot be read. Names in backticks are not translated.

file-wrong-kind = Es { $found }, no { $wanted }. { $advice }
file-echo = un eco
file-echo-use = Impórtalo en el Salón de los Ecos.
file-profile = un perfil exportado
file-profile-use = Impórtalo en los ajustes.
file-replay = una repetición
file-replay-use = Puedes verla desde el Historial.
file-rules = un archivo de reglas
file-rules-use = Pasa su carpeta a `--rules`.
file-submission = un envío firmado
file-submission-use = Mándalo a una clasificación pública.
file-not-text = La línea { $line } no está en UTF-8, ni en UTF-16 con marca de orden de bytes. Guarda el archivo como UTF-8.
file-newer = `version` es { $version }, más reciente que la { $ours } de este juego.
file-too-many-parts = Tiene demasiadas partes: más de { $most } valores hasta la línea { $line }, donde debería haber pocos.
file-empty = Está vacío, así que no es un objeto JSON.
file-not-object = No es un objeto JSON: la línea { $line } no empieza por `{ "{" }`.
file-not-profile = No es un perfil exportado, cuyo `format` es `{ $format }`.
file-profile-large = El archivo supera los { $limit } MiB, el límite para un perfil.
file-replay-large = El archivo supera los 8 MiB, el límite para una repetición.
file-replay-long = Tiene { $count } comandos, y el límite es { $most }.
file-not-json = No es JSON: { $cause }.
file-incomplete = Está incompleto o es incorrecto: { $cause }.
file-field-wrong = `{ $field }` es incorrecto: { $cause }.

## What is wrong with an echo

echo-refused = No se puede usar ese eco. { $faults }
echo-neither = Esto no es el JSON de un eco ni un código para compartir, que empieza por `{ $prefix }`
echo-code-cut-off = El código está cortado. Cópialo entero, o pide el eco como archivo.
echo-code-garbled = El código está cortado o mal escrito. Vuelve a copiarlo.
echo-several-codes = Aquí hay más de un código. Se ha leído el primero.
echo-field-respelt = `{ $written }` se ha leído como `{ $field }`.
echo-field-ignored = `{ $field }` no es un campo de un eco, y se ha ignorado.
echo-field-missing = Falta `{ $field }`.
echo-field-not-whole = `{ $field }` debe ser un número entero de { $least } a { $most }, no { $value }.
echo-field-not-list = `{ $field }` debe ser una lista, no { $value }.
echo-unknown-id = `{ $field }` tiene una { $kind ->
       *[relic] reliquia
        [keystone] piedra angular
    } desconocida: { $value }.
echo-unknown-archetype = `archetype_id` es un arquetipo desconocido: { $value }.
echo-made-with = Se creó con estos paquetes: { $packs }.
echo-conflicting-keystones = El eco tiene piedras angulares incompatibles: [{ $keystones }]. Se usa la primera de la lista.
echo-large = El archivo supera 1 MiB, más de lo que ocupa cualquier eco.
echo-more-faults = Hay { $rest } { $rest ->
        [one] error
       *[other] errores
    } más.
echo-version-not-number = `version` debe ser un número, no { $value }.
