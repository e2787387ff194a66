term-hand = Mano
meaning-hand = Cualquier combinación que formen los dados. Inflige fichas × multi × multiplicadores, redondeado hacia abajo al final.

term-chips = Fichas
meaning-chips = Las fichas propias de la mano, los <pips>puntos</pips> de sus dados y las bonificaciones.

term-pips = Puntos
meaning-pips = Los que muestra un dado. Los de los dados que puntúan se suman a las <chips>fichas</chips>.

term-mult = Multi
meaning-mult = Lo que multiplica las <chips>fichas</chips>: el multi propio de la mano y las bonificaciones.

term-spare_dice = Dados sobrantes
meaning-spare_dice = Los que quedan fuera de la mano. Dan el { PERCENT($share) } de sus <pips>puntos</pips> como <block>bloqueo</block>.

term-set = Grupo
meaning-set = Cualquier mano de Trío a Ocho iguales.

term-house = Full
meaning-house = Full, Gran full, Doble trío, Castillo o Doble póker.

term-straight = Escalera
meaning-straight = Cuatro, cinco o seis caras consecutivas.

term-wild = Comodín
meaning-wild = Un dado comodín vale por cualquier cara, y suma sus propios <pips>puntos</pips>.

term-combo = Combo
meaning-combo = Los dados elementales activan un combo por turno, sea cual sea la mano jugada. De menor a mayor: dos iguales, dos distintos, tres iguales, los cuatro elementos.

term-combo_power = Poder de combo
meaning-combo_power = Multiplica el daño, el bloqueo, la curación y la <burn>Quemadura</burn> de un <combo>combo</combo>.

term-damage_dealt = Daño infligido
meaning-damage_dealt = Multiplica por igual manos, <combo>combos</combo> y <burn>Quemadura</burn>.

term-damage_taken = Daño recibido
meaning-damage_taken = Multiplica por igual manos, ataques, <combo>combos</combo> y <burn>Quemadura</burn>.

term-reroll = Relanzamiento
meaning-reroll = Vuelve a tirar todos los dados no retenidos.

term-hold_limit = Límite de retención
meaning-hold_limit = El máximo de dados que se pueden retener al <reroll>relanzar</reroll>.

term-block = Bloqueo
meaning-block = Detiene esa cantidad de daño, hasta el siguiente turno de su dueño.

term-parry = Parada
meaning-parry = La mano inflige el { PERCENT($share) } de su valor y <block>bloquea</block> por su valor entero. Las cargas se reponen en cada acto.

term-intent = Intención
meaning-intent = Lo que hará el enemigo cuando hayas jugado tu mano. Los ataques van antes que las demás acciones.

term-countdown = Cuenta atrás
meaning-countdown = Los turnos que faltan para que el enemigo ataque. En los demás sigue su patrón.

term-delay = Retrasar
meaning-delay = Detiene un turno la <countdown>cuenta atrás</countdown> de un enemigo, una vez por cuenta atrás. La Maldición no tiene ninguna.

term-hasten = Apresurar
meaning-hasten = Resta un turno a la <countdown>cuenta atrás</countdown> de un enemigo, sin bajar de { 2 }.

term-interference = Interferencia
meaning-interference = Un sabotaje a tus dados, anunciado con un turno de antelación.

term-summon = Invocación
meaning-summon = Un enemigo llamado al combate. Cae con sus amos y no da oro ni puntuación, y con una mano dirigida contra él tus reliquias no generan curación, oro ni <charge>cargas</charge>.

term-enrage = Furia
meaning-enrage = Desde el turno { $turn }, los enemigos ganan { $damage } de daño por turno, y tus reliquias no generan curación, oro ni <charge>cargas</charge> por lo que podrías repetir cada turno. Matar sigue dando recompensa.
meaning-enrage-exempt = El daño de La Maldición no aumenta.

term-temper = Templar
meaning-temper = Sube un nivel una reliquia, { $limited ->
        [yes] hasta que queda <mastered>Dominada</mastered>
       *[no] sin límite
    }{ $slows ->
        [yes] ; pasado el nivel { $level }, cada uno aporta el { PERCENT($share) } de lo normal
       *[no] { "" }
    }. Si tomas una reliquia que ya tienes, la templas.

term-charge = Carga
meaning-charge = Lo que una reliquia lleva acumulado en esta partida.

term-keystone = Piedra angular
meaning-keystone = Una habilidad al final de una rama. Tu <echo>eco</echo> la conserva.

term-skill_points = Puntos de Habilidad
meaning-skill_points = Una partida normal da { 1 } por cada { $floors } pisos y { $per_boss } por cada jefe de acto.

term-echo = Eco
meaning-echo = El equipo del último vencedor, con el que lucha La Maldición. Sus manos infligen { TIMES($factor) } de daño.

term-cycle = Ciclo
meaning-cycle = Otra vuelta por los tres actos, en el Modo Infinito. Cada una hace más fuertes a los enemigos.

term-modifier = Modificador
meaning-modifier = Un cambio en las reglas que se elige antes de cada <cycle>Ciclo</cycle>. Cada uno hace además más probables las reliquias raras.

term-mastered = Dominada
meaning-mastered = Una reliquia en su nivel máximo, que es { $top } al empezar la partida.

term-hand_level = Nivel de mano
meaning-hand_level = Añade <chips>fichas</chips> y <mult>multi</mult> a todas las manos de una familia. Tu total de niveles tiene un límite; si pierdes una reliquia que lo subía, pierdes los que lo superen.

term-family-level = Nivel de { $family }
meaning-family-level = Cada uno da { $bonus } a estas manos.

term-carve = Tallar
meaning-carve = Cambia el valor de una cara de un dado para el resto de la partida. Ningún dado puede tener más de tres caras iguales.
meaning-carving-cap = La partida empieza con un límite de { $cap } caras talladas, y volver a tallar una de ellas no cuenta.

term-material = Material
meaning-material = Aquello de lo que está hecho un dado, y que le da una regla. Cada dado tiene uno como máximo, y conserva sus caras si cambia de material.

term-best_die = Mejor dado
meaning-best_die = El dado del <material>material</material> más raro. En caso de empate, el que suma más <pips>puntos</pips> en sus seis caras.

term-build = Estilo
meaning-build = La forma de jugar que favorece una reliquia. Cuantas más tengas de un estilo, más probable es que te ofrezcan las demás.

term-crown = Corona
meaning-crown = La Maldición pierde como máximo { $damage } PV por turno, y más con cada <cycle>Ciclo</cycle>. Ganas como <block>bloqueo</block> el { PERCENT($share) } de lo que la corona detiene de tu mano y tu combo. Una <parry>Parada</parry> solo cuenta lo que la corona deja pasar, tanto para su daño como para su bloqueo.

term-knack = Don
meaning-knack = Lo que solo tu arquetipo puede hacer en un turno. No ocupa hueco y nunca se pierde. Sus cargas se conservan de un combate a otro.

term-boon = Bendición
meaning-boon = Un regalo que eliges antes de la primera sala. Dura toda la partida.

term-difficulty = Dificultad
meaning-difficulty = Cada nivel añade una regla a las de los anteriores. Una victoria abre el siguiente para ese arquetipo.

term-fire = Fuego
meaning-fire = Sus <combo>combos</combo> <burn>queman</burn> turno a turno. Un dado retenido conserva su elemento.

term-ice = Hielo
meaning-ice = Sus <combo>combos</combo> <block>bloquean</block> y <delay>retrasan</delay>. Un dado retenido conserva su elemento.

term-lightning = Rayo
meaning-lightning = Sus <combo>combos</combo> golpean a todos los enemigos. Un dado retenido conserva su elemento.

term-wind = Viento
meaning-wind = Sus <combo>combos</combo> dan <reroll>relanzamientos</reroll> y <ward>amparan</ward> de las <interference>interferencias</interference>. Un dado retenido conserva su elemento.

term-burn = Quemadura
meaning-burn = Quita esta cantidad de PV cada turno, aunque haya <block>bloqueo</block>. Después se reduce al { PERCENT($share) }.

term-weak = Debilidad
meaning-weak = Durante este número de manos o ataques, inflige { TIMES($factor) } de daño.

term-exposed = Vulnerable
meaning-exposed = Recibe { TIMES($factor) } de daño de este número de manos o turnos de ataques.

term-might = Fuerza
meaning-might = Suma esta cantidad de <chips>fichas</chips> a cada mano, o de daño a cada golpe.

term-regen = Regeneración
meaning-regen = Cura esta cantidad cada turno, y luego baja en { 1 }.

term-ward = Amparo
meaning-ward = Detiene este número de <interference>interferencias</interference>.

term-tailwind = Viento de cola
meaning-tailwind = Da este número de <reroll>relanzamientos</reroll> adicionales el próximo turno.

meaning-lock = El dado no se puede <reroll>relanzar</reroll>, y no cuenta para el límite de retención.
meaning-steal = El dado queda fuera de juego.
meaning-jam = Un <reroll>relanzamiento</reroll> menos.
meaning-hex = Puntuar con el dado cuesta { $cost } PV, pero nunca el último.
meaning-crack =
    { $carved ->
        [yes] El dado solo saca sus caras de { 1 } a { $face }; si no tiene ninguna, { 1 }.
       *[no] El dado solo saca de { 1 } a { $face }.
    }
meaning-douse = Tus dados no sacan elementos.
meaning-chaos = Cada <reroll>relanzamiento</reroll> tira también un dado retenido.
meaning-chain_lock = <lock>Traba</lock> un dado y su vecino.
meaning-corrupt = El dado solo saca { 1 }.
meaning-seal = No se puede repetir la última mano jugada.
meaning-silence = La reliquia no hace nada.
