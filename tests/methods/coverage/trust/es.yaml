# The texts are model-written, and their people, places and events are invented.
stale-toll:
  words: 80
  articles:
    1-naufragio: |
      Naufraga un transbordador en el lago Amaruco

      Lunes, 6 de marzo de 2023

      Al menos nueve personas murieron este lunes al hundirse un transbordador en el lago Amaruco, informó la capitanía de Puerto Celindo. La embarcación volcó en medio de un fuerte oleaje cuando llevaba a comerciantes a una feria.

      Los pescadores de la zona fueron los primeros en auxiliar a los náufragos. La naviera no disponía de una lista de pasajeros.
    2-buzos: |
      Los buzos localizan el casco

      Martes, 7 de marzo de 2023

      Buzos de la Armada localizaron este martes el casco del transbordador hundido en el lago Amaruco. La nave descansa de costado a treinta metros de profundidad.

      Decenas de familiares esperan noticias en el muelle de Puerto Celindo. El patrón ha quedado detenido por orden de la fiscalía.
    3-balance: |
      Termina la búsqueda en el Amaruco

      Viernes, 10 de marzo de 2023

      El naufragio del transbordador en el lago Amaruco deja ya 46 fallecidos, según el balance difundido este viernes. La mayoría de los cuerpos fueron hallados en la cubierta inferior.

      La fiscalía sostiene que la nave llevaba el doble de la carga autorizada. La alcaldesa, Noemí Quirogal, decretó una semana de luto.
  has: ["46"]
  lacks: [nueve personas]

same-day-order:
  words: 70
  articles:
    a-vespertino: |
      Tragedia en la mina La Perpetua

      19 de septiembre de 2023, 22:10

      Un derrumbe en la mina de carbón La Perpetua, en Valdecierzo, causó este martes la muerte de 18 trabajadores, según Protección Civil. Las brigadas alcanzaron el fondo de la galería al anochecer y dieron por terminado el rescate.

      El Gobierno regional ha suspendido la licencia de la explotación. Los sindicatos aseguran que habían denunciado grietas en el techo.
    b-matutino: |
      Se hunde una galería en Valdecierzo

      19 de septiembre de 2023, 09:05

      Un derrumbe en la mina de carbón La Perpetua, en Valdecierzo, causó este martes la muerte de cinco trabajadores, según Protección Civil. El techo de una galería cedió poco después del cambio de turno.

      El accidente dejó sin ventilación el nivel más profundo del pozo. La mina es la última que sigue abierta en la comarca.
  has: [18 trabajadores]
  lacks: [cinco trabajadores]

denial-dropped:
  words: 70
  articles:
    1-fichaje: |
      Larrazu se va al Atlético Brenes del Mar, según una emisora

      Miércoles, 12 de julio de 2023

      La delantera Maite Larrazu ha firmado un contrato con el Atlético Brenes del Mar, aseguró este miércoles una emisora local. El traspaso rondaría los 700.000 euros, una cifra récord en la liga.

      Larrazu marcó 29 goles la temporada pasada con el Deportivo Almedral. Varias peñas han convocado una protesta frente al estadio.
    2-desmentido: |
      El agente de Larrazu desmiente el fichaje

      Jueves, 13 de julio de 2023

      La delantera Maite Larrazu no ha firmado ningún contrato con el Atlético Brenes del Mar, aseguró este jueves su agente. La jugadora se entrenó por la mañana con sus compañeras.

      El Deportivo Almedral viajará el sábado a su concentración de pretemporada. La liga comenzará a principios de septiembre.
  has: [[no ha firmado, desmiente]]

outcome-missing:
  words: 55
  articles:
    1-previa: |
      La sonda Alondra intentará posarse en la Luna

      Lunes, 20 de noviembre de 2023

      La sonda Alondra intentará posarse el miércoles cerca del polo sur de la Luna, en la maniobra más arriesgada del programa espacial de Cordavia. El descenso durará diecisiete minutos y será totalmente automático.

      Los ingenieros temen que el polvo ciegue los sensores. La misión anterior se estrelló hace cuatro años.
    2-alunizaje: |
      Cordavia llega a la Luna

      Miércoles, 22 de noviembre de 2023

      La sonda Alondra se posó con éxito este miércoles cerca del polo sur de la Luna, anunció la agencia espacial de Cordavia. La señal fue recibida entre aplausos en el centro de control.

      La nave esquivó un campo de rocas en los últimos segundos del descenso. La misión ha costado 95 millones de dólares.
    3-taladro: |
      Alondra empieza a buscar hielo

      Viernes, 24 de noviembre de 2023

      La sonda Alondra, que alunizó el miércoles, comenzó este viernes a perforar el suelo de la Luna en busca de hielo. Sus paneles solares funcionan con normalidad.

      La directora de la misión, Irene Saldívar, espera los primeros análisis en una semana. La nave se apagará cuando llegue la noche lunar.
  first: [se posó, alunizó, llega a la Luna]

anecdote-opening:
  words: 55
  articles:
    1-diario: |
      Torrelanda raciona el agua por la sequía

      Martes, 1 de agosto de 2023

      A sus ochenta y dos años, Eulalia Berrocal todavía les habla cada tarde a los geranios que su madre plantó en latas de aceite junto a la puerta del patio. Hoy les ha pedido perdón y ha colgado la regadera de un clavo.

      El Ayuntamiento de Torrelanda cortará el agua doce horas al día a sus 130.000 vecinos a causa de la sequía. El embalse que abastece a la ciudad está al 7 % de su capacidad. Solo los hospitales quedan exentos.
    2-voz: |
      Primer día de restricciones

      Jueves, 3 de agosto de 2023

      Fermín Olmedilla afila la navaja, mira el sillón vacío de su barbería y sube un poco el volumen de la radio, como hacía su abuelo cuando no entraba nadie. Luego suspira y sale a fumar a la acera.

      Los cortes de agua por la sequía comenzaron este jueves en todos los barrios de Torrelanda. El Ayuntamiento ha repartido camiones cisterna por la ciudad. Las restricciones durarán al menos hasta noviembre.
  has: [[cortará el agua, cortes de agua, raciona el agua]]

side-story-first:
  words: 75
  articles:
    1-dibujo: |
      Un concurso de dibujo para los más pequeños

      Martes, 9 de mayo de 2023

      La biblioteca de Montesalce ha convocado su concurso anual de dibujo infantil, dedicado esta vez a los animales de granja. Las láminas se expondrán en el vestíbulo de la Caja Riberana.

      Pueden participar niños de entre cuatro y diez años. El ganador recibirá una bicicleta y un lote de cuentos.
    2-quiebra: |
      Quiebra la Caja Riberana

      Viernes, 12 de mayo de 2023

      La Caja Riberana se declaró este viernes en quiebra y dejó bloqueados los ahorros de 240.000 clientes. La entidad de Montesalce acumulaba enormes pérdidas por préstamos inmobiliarios.

      El banco central ha destituido a todo el consejo. Cientos de personas hicieron cola ante las oficinas cerradas.
    3-depositos: |
      Los ahorradores cobrarán en junio

      Lunes, 15 de mayo de 2023

      El fondo de garantía devolverá en junio los depósitos atrapados por la quiebra de la Caja Riberana. Los clientes podrán retirar mientras tanto pequeñas cantidades en otros bancos.

      Las pensiones se abonarán en las oficinas de correos. Los accionistas perderán toda su inversión.
    4-detencion: |
      Detenido el expresidente de la caja

      Jueves, 18 de mayo de 2023

      La policía detuvo este jueves a Anselmo Vidaurreta, expresidente de la Caja Riberana, por su papel en la quiebra. La jueza sospecha que ocultó las pérdidas durante tres ejercicios.

      Los agentes registraron la sede de la entidad en Montesalce. Una asociación de clientes se personará en la causa.
  first: [quiebra, Quiebra]

teaser-first:
  words: 70
  articles:
    1-copia: |
      El volcán Tacurí entra en erupción

      Sábado, 14 de octubre de 2023

      Te puede interesar: el truco de una abuela de Villarrubio para que las croquetas queden siempre cremosas por dentro.

      El volcán Tacurí entró en erupción este sábado y obligó a evacuar a 3.700 habitantes de sus laderas. La columna de ceniza superó los ocho kilómetros de altura.

      El aeropuerto de San Leandro del Valle canceló todos sus vuelos. El volcán llevaba medio siglo dormido.
    2-lava: |
      La lava del Tacurí alcanza los cafetales

      Lunes, 16 de octubre de 2023

      La lava del volcán Tacurí arrasó este lunes varias fincas de café y cortó la carretera de la costa. Los evacuados siguen alojados en escuelas.

      Los geólogos creen que la erupción puede prolongarse durante semanas. Las autoridades reparten mascarillas para protegerse de la ceniza.
  has: [erupción]
  lacks: [croquetas]

caption-or-disclaimer:
  words: 80
  articles:
    1-bolsa: |
      Solvatia se dispara tras la aprobación de su vacuna

      Martes, 21 de febrero de 2023

      Este artículo tiene fines exclusivamente informativos y no constituye una recomendación de compra o venta de acciones de Solvatia.

      Las acciones del laboratorio Solvatia subieron este martes un 38 % tras la aprobación de su vacuna contra el dengue. El fármaco requiere una sola dosis y no necesita congelación.

      La empresa llevaba quince años trabajando en el proyecto. Las primeras entregas están previstas para octubre.
    2-planta: |
      Solvatia ampliará su planta de Albarrén

      Jueves, 23 de febrero de 2023

      Una técnica revisa viales de la vacuna contra el dengue en la planta de Solvatia en Albarrén (Foto: Ramiro Escandell/Agencia Lumbral).

      Solvatia ampliará su planta de Albarrén para fabricar 60 millones de dosis anuales de la vacuna contra el dengue. Cuatro países han presentado ya pedidos.

      Las obras se financiarán con una emisión de bonos. El laboratorio promete un precio reducido para los países más pobres.
  has: [vacuna]
  lacks: [fines exclusivamente informativos, Agencia Lumbral, revisa viales]

paywall-stub:
  words: 80
  articles:
    1-faro: |
      Un apagón deja a oscuras Isla Bermeja del Sur

      Domingo, 3 de diciembre de 2023

      Este contenido es exclusivo para suscriptores de El Faro Insular. Suscríbete por solo dos euros al mes y disfruta sin límites del mejor periodismo en todos tus dispositivos.

      Puedes darte de baja cuando quieras. Si ya tienes una cuenta, inicia sesión para seguir leyendo.
    2-apagon: |
      Toda la isla sigue sin luz

      Lunes, 4 de diciembre de 2023

      Un apagón mantiene sin electricidad desde el domingo a los 72.000 habitantes de Isla Bermeja del Sur. El ancla de un pesquero seccionó el cable submarino que la une al continente.

      El hospital funciona con generadores. Las clases han quedado suspendidas hasta nuevo aviso.
    3-luz: |
      La luz vuelve poco a poco

      Miércoles, 6 de diciembre de 2023

      La mitad de los hogares de Isla Bermeja del Sur recuperó este miércoles la electricidad tras el apagón. El suministro procede de grupos electrógenos llevados en barco.

      La reparación del cable submarino tardará cinco semanas. Los hosteleros reclaman ayudas por los alimentos perdidos.
  has: [apagón]
  lacks: [suscriptores, Suscríbete, darte de baja, inicia sesión]
