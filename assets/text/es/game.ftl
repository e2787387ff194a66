## Cards

card-unknown = No existe en estas reglas.
card-hand = (<chips>{ $chips } { $chips ->
        [one] ficha
       *[other] fichas
    }</chips> + <pips>puntos</pips>) × { $mult }.
card-chance = { PERCENT($chance) }: { $effects }
cosmetic-for-cycle = Supera el Ciclo { $cycle }.
cosmetic-for-achievement = Consigue el logro { $achievement }.
ruleset-shipped = Reglamento { $number }
ruleset-modded = Reglas modificadas
goal-win =
    { $level ->
        [0] Gana con el { $archetype }
       *[other] Gana con el { $archetype } en dificultad { $level }
    }
goal-rule = Añade { $rule }. { $effects }

## Hand levels. $bonus is such as "+3 chips and +0.1 mult".

level-each = Cada nivel da { $bonus }.
level-next = { $bonus } para { $hands }.
level-cap = Tienes { $used } de { $cap } <hand_level>niveles</hand_level>.

## The Curse

curse-nameplate = La Maldición — { $name }
curse-recap = { $archetype } — { $relics } { $relics ->
        [one] reliquia
       *[other] reliquias
    } — { $keystones } { $keystones ->
        [one] <keystone>piedra angular</keystone>
       *[other] <keystone>piedras angulares</keystone>
    } — { $dice } { $dice ->
        [one] dado
       *[other] dados
    }
curse-succession = El equipo con el que has ganado es ahora La Maldición. Será el último jefe de tu próxima partida, en el piso { $floor }.

## The relics that do not work for The Curse. $reason is one of the first two.

curse-asleep-useless = que solo un héroe vivo puede aprovechar
curse-asleep-crowded-out = por encima del límite de La Maldición, que es de { $limit }
curse-asleep-relic = En letargo: es una reliquia { $reason }.
curse-asleep-count = { $count } { $count ->
        [one] reliquia
       *[other] reliquias
    } { $reason }
curse-asleep = En letargo: { $relics }.
curse-asleep-both = En letargo: { $first }, y { $second }.

## Whose build The Curse has

curse-of-sandbox = Campo de pruebas: no hay nada en juego.
curse-of-duel = Duelo de práctica: no hay nada en juego.
curse-of-daily-run = Todos se enfrentan a este equipo en esta partida diaria.
curse-of-challenge = Todos se enfrentan a este equipo en este desafío.
curse-of-replay = Este equipo ocupaba el trono cuando empezó la partida.
curse-of-earlier-win = Con este equipo ganaste una vez: Generación { $generation }.
curse-of-last-win = Con este equipo ganaste la última vez.
curse-of-stranger = Este equipo viene de otra mazmorra.
curse-of-win-before = Es el equipo de tu última victoria antes de esta partida.
curse-of-cycle =
    { $cycle ->
        [0] Eres tú, tal como tomaste el trono.
       *[other] Eres tú, tal como terminaste el Ciclo { $cycle }.
    }
curse-of-nobody = Alguien ocupó el trono antes que tú.

## The cutscenes before and after The Curse

caption-once-a-hero = Fue un héroe, como tú.
caption-never-forgets = La maldición no olvida.
caption-broken = La maldición se ha roto… por ahora.
caption-day-won = El día es tuyo.
caption-cycle-begins = El ciclo comienza.
caption-new-guardian = Pero el trono exige un nuevo guardián.
caption-deeds-written = Tus hazañas quedan grabadas en la mazmorra.
caption-name-known = El próximo héroe conocerá tu nombre.

## The prompt to go on into Endless Mode

prompt-heading = LA MAZMORRA NO TIENE FIN.
prompt-first-line = Has hecho pedazos al Archidemonio. El Ciclo vuelve a empezar.
prompt-second-line = Más adentro crece la oscuridad. Y con ella, las recompensas.
prompt-continue = SEGUIR AL CICLO 1
prompt-claim = RECLAMAR LA VICTORIA
prompt-tooltip = El Modo Infinito no da más Puntos de Habilidad. Su puntuación va a una clasificación aparte.

## How a run ended. Saves hold these in English, so the English must not change.

epitaph-victory = Rompió La Maldición y ocupó el trono.
epitaph-challenge-won = Superó el desafío { $challenge }.
epitaph-retired = Terminó la partida tras el Ciclo { $cycle }.
epitaph-sandbox-won = Rompió La Maldición en el campo de pruebas.
epitaph-duel-won = Ganó un duelo de práctica.
epitaph-abandoned = Abandonó { $place }.
epitaph-interrupted = Partida interrumpida { $place }.
epitaph-slain = Cayó ante { $enemy } { $place }.
epitaph-fell = Cayó { $place }.
epitaph-curse = La Maldición ({ $name })
epitaph-on-floor = en el piso { $floor }
epitaph-in-cycle = en el piso { $floor } del Ciclo { $cycle }
epitaph-in-duel = en un duelo de práctica
epitaph-in-sandbox = en el piso { $floor } del campo de pruebas

## What took the player's last HP. "Its" is The Curse's.

blow-last-hp =
    { $lost ->
        [one] tu último PV
       *[other] tus últimos { $lost } PV
    }
blow-unknown = Un golpe te quitó { blow-last-hp }.
blow-effect = Un efecto te quitó { blow-last-hp }.
blow-named = { $name } te quitó { blow-last-hp }.
blow-trait = El rasgo de { $enemy } te quitó { blow-last-hp }.
blow-combo = Su combo { $combo } te quitó { blow-last-hp }.
blow-hand = Su mano de { $hand }, con { $damage } de daño, te quitó { blow-last-hp }.

## Notices. $cause is the system's own report, which may be in English.

notice-throne-delay = La partida en curso conserva su propia Maldición. El nuevo eco se aplica a partir de la próxima{ $may_crown ->
        [yes] , salvo que ganes esta y tomes el trono.
       *[no] { "." }
    }
notice-newer-rules = Las reglas han cambiado desde que empezó esta partida. Terminará con las suyas, y la próxima tendrá las nuevas.
notice-move-warning = Una partida que pasa a las reglas nuevas no se clasifica, y su repetición no se puede ver. Se pierde todo lo que no exista en las reglas nuevas. No se puede deshacer.
notice-lost-rules = Esta partida empezó con unas reglas que este juego no tiene. Si sigues jugando, pasará a las actuales y no se clasificará. Para terminarla con las suyas, inicia el juego con ellas.
notice-content-lacking = La partida sigue sin { $names }, que estas reglas no incluyen.
notice-pack-off = Se ha desactivado el paquete `{ $pack }`. { $cause }
notice-echo-unwritten = Tu eco está a salvo en el perfil, pero no se ha podido escribir echo_save.json: { $cause }.
notice-route-unreadable = No se puede mostrar la ruta de esta partida: { $cause }.

## After a damaged save

recovery-damaged = Tus datos guardados estaban dañados ({ $cause }) y se han movido a { $path }.
recovery-missing = No se han encontrado tus datos guardados ({ $path }).
recovery-from-backup = En su lugar se usa la última copia de seguridad automática. Mientras el juego está abierto, esa copia va solo unos segundos por detrás de tu última jugada.
recovery-afresh = No había ninguna copia de seguridad en buen estado, así que este perfil es nuevo. Si exportaste el tuyo, impórtalo en los ajustes o con `bonecrown profile import`.

## Reports on the command line

cli-max-hp = PV máx.
cli-dice = Dados
cli-reroll-budget = Relanzamientos
cli-warning = Aviso: { $warning }
cli-hp = PV
cli-damage = Daño
cli-turn-limit = Límite de turnos
cli-gold = Oro
cli-floor = Piso
cli-base = Base
cli-scaled = Acto { $act }, Ciclo { $cycle }
cli-estimate = Hay tantos dados distintos que las probabilidades son una estimación con semilla fija.
