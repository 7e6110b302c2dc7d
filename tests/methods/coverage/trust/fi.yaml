# The texts are model-written, and their people, places and events are invented.
stale-toll:
  words: 50
  articles:
    1-romahdus: |
      Marketin katto romahti Kuurajärvellä

      Maanantai 15. helmikuuta 2021

      Ainakin kaksi ihmistä kuoli, kun marketin katto romahti Kuurajärvellä maanantaina. Katolle oli kertynyt lähes metri märkää lunta.

      Myymälässä oli onnettomuuden aikaan kymmeniä asiakkaita. Pelastuslaitos eristi alueen uusien sortumien varalta.
    2-etsinnat: |
      Etsinnät jatkuvat raunioissa

      Tiistai 16. helmikuuta 2021

      Pelastajat etsivät tiistaina kadonneita Kuurajärven romahtaneen marketin raunioista. Työtä hidastaa kova pakkanen.

      Kunta on avannut omaisille kriisikeskuksen kirjastoon. Kauppaketju sulki varmuuden vuoksi muut samanlaiset myymälänsä.
    3-uhrit: |
      Kaikki kadonneet on löydetty

      Torstai 18. helmikuuta 2021

      Kuurajärven marketin katon romahduksessa kuolleiden määrä on noussut 13:een, poliisi kertoi torstaina. Viimeiset uhrit löytyivät kassojen läheltä.

      Tutkijat ovat havainneet kattopalkkien liitoksissa rakennusvirheitä. Tutkinnanjohtaja Aulikki Rautavirran mukaan selvitys kestää vuoden.
  has: ["13"]
  lacks: [kaksi ihmistä]

same-day-order:
  words: 45
  articles:
    a-ilta: |
      Hoivakodin palo oli vuosikymmenten tuhoisin

      8.10.2021 klo 18.45

      Hoivakodin tulipalossa Vehmassalmella kuoli perjantaina 16 asukasta, poliisi kertoo. Palotutkijat pääsivät rakennuksen yläkertaan vasta iltapäivällä.

      Talossa ei ollut automaattista sammutusjärjestelmää. Pelastuneet asukkaat on siirretty naapurikunnan terveyskeskukseen.
    b-aamu: |
      Hoivakoti paloi Vehmassalmella

      8.10.2021 klo 6.20

      Hoivakodin tulipalossa Vehmassalmella kuoli perjantaina kolme asukasta, poliisi kertoo. Palo sai alkunsa pesutuvasta aamuyöllä.

      Kaksikerroksinen puutalo oli ilmiliekeissä palokunnan saapuessa. Naapurit auttoivat yöhoitajaa kantamaan vanhuksia ulos.
  has: [16 asukasta]
  lacks: [kolme asukasta]

denial-dropped:
  words: 45
  articles:
    1-uutinen: |
      Lehti: Kaislarock on peruttu

      Tiistai 11. toukokuuta 2021

      Järjestäjä on perunut heinäkuisen Kaislarock-festivaalin rahavaikeuksien vuoksi, paikallislehti kertoi tiistaina. Lehden mukaan useat esiintyjät odottavat yhä edellisiä palkkioitaan.

      Tapahtumaan on myyty jo 21 000 lippua. Festivaali on Ruokoniemen hotelleille kesän tärkein tulonlähde.
    2-kiisto: |
      Kaislarock kiistää peruutuksen

      Keskiviikko 12. toukokuuta 2021

      Järjestäjä ei ole perunut heinäkuista Kaislarock-festivaalia rahavaikeuksien vuoksi, toimitusjohtaja Eerik Salmenkorva kertoi keskiviikkona. Hän tapasi aamulla Ruokoniemen kaupunginjohtajan.

      Kaupunki on tukenut tapahtumaa sen perustamisesta lähtien. Festivaalin tilinpäätös julkaistaan kesäkuussa.
  has: [[ei ole perunut, kiistää]]

teaser-first:
  words: 45
  articles:
    1-kopio: |
      Lintuinfluenssaa löytyi kanalasta Ylä-Sorvalassa

      Maanantai 22. marraskuuta 2021

      Lue myös: Näin eläkeläispariskunta rakensi vanhasta puhelinkopista kylän pienimmän saunan.

      Ylä-Sorvalassa sijaitsevasta kanalasta on löytynyt lintuinfluenssaa, ja tilan 58 000 kanaa lopetetaan. Viranomaiset vahvistivat tartunnan maanantaina.

      Tilan ympärille on perustettu suojavyöhyke. Virus on todennäköisesti peräisin muuttolinnuista.
    2-vienti: |
      Munien vienti keskeytyi

      Keskiviikko 24. marraskuuta 2021

      Kaksi maata on keskeyttänyt kananmunien tuonnin Ylä-Sorvalan lintuinfluenssan vuoksi. Naapuritilojen näytteet ovat toistaiseksi olleet puhtaita.

      Siipikarja on pidettävä sisällä koko maakunnassa. Valtio korvaa tilalle lopetetut kanat.
  has: [lintuinfluenssa]
  lacks: [puhelinkopista]

side-story-first:
  words: 50
  articles:
    1-kirpputori: |
      Partiolaiset järjestävät kirpputorin

      Tiistai 17. elokuuta 2021

      Hallavaaran partiolaiset järjestävät syyskuussa kirpputorin vankilan viereisellä urheilukentällä. Tuotolla hankitaan lippukunnalle uusia telttoja.

      Myyntipaikan voi varata viidellä eurolla. Tarjolla on myös lettuja ja mehua.
    2-pako: |
      Neljä vankia pakeni Hallavaarasta

      Perjantai 20. elokuuta 2021

      Neljä vankia pakeni Hallavaaran vankilasta perjantain vastaisena yönä kaivamaansa tunnelia pitkin. Pako huomattiin vasta aamun laskennassa.

      Poliisi pitää miehiä vaarallisina. Rajanylityspaikkojen valvontaa on tehostettu.
    3-kiinniotto: |
      Karkurit löytyivät mökiltä

      Maanantai 23. elokuuta 2021

      Poliisi otti maanantaina kiinni kaikki neljä Hallavaaran vankilasta paennutta vankia. Miehet piileskelivät tyhjällä kesämökillä.

      Marjastaja oli nähnyt mökin piipusta nousevan savua. Kiinniotto sujui rauhallisesti.
    4-selvitys: |
      Vankilan johtaja sai lähteä

      Torstai 26. elokuuta 2021

      Hallavaaran vankilan johtaja Tapani Korpiluoto siirrettiin torstaina syrjään neljän vangin paon vuoksi. Selvityksen mukaan tunnelia oli kaivettu kuukausien ajan.

      Sellejä ei ollut tarkastettu henkilöstöpulan takia. Ministeriö lupaa vankilaan lisää vartijoita.
  first: [pakeni, paennutta, paon]
