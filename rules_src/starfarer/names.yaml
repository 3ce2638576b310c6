# A new character takes one name from each list.
given: [
  Abeni, Ada, Ailo, Akira, Alaric, Amaru, Anouk, Arlo, Asha, Aurel, Bao, Basim, Beatrix, Bodhi,
  Bram, Brisa, Calla, Caspian, Cato, Chidi, Cleo, Corvin, Dagny, Dario, Desta, Dmitri, Dove, Eamon,
  Edda, Efrain, Eleni, Emeka, Enzo, Esme, Faro, Femi, Fenna, Florian, Galen, Gita, Greer, Hadiza,
  Halcyon, Haru, Hesper, Idris, Ilse, Imani, Indra, Io, Isandro, Jalen, Jiro, Jorun, Juno, Kaimana,
  Kasimir, Keziah, Kofi, Lark, Lazlo, Leilani, Linus, Lumi, Lyra, Mabel, Makoa, Marisol, Mateo, Mei,
  Mirek, Nadir, Nalani, Nkechi, Noor, Nyx, Oberon, Odile, Oksana, Orrin, Osei, Paloma, Pax, Petra,
  Priya, Quill, Quinta, Rafiq, Ravi, Renata, Rook, Runa, Sable, Sanjit, Saoirse, Selam, Soren, Suvi,
  Tamsin, Tariq, Teo, Thandi, Tycho, Ulla, Umar, Valko, Vega, Vesna, Wen, Wren, Xiadani, Ximena,
  Yara, Yevgeni, Yuki, Zadie, Zane, Zephyr, Zoltan, Zuri,
]
family: [
  Abara, Achterberg, Adeyemi, Airlock, Alcazar, Amundsen, Anand, Ashgrove, Bakshi, Ballast, Baptiste,
  Bellwether, Blackwell, Bondarenko, Brandt, Calloway, Castellan, Chaudhry, Cinder, Coldharbour,
  Corrigan, Dacosta, Dekker, Delacroix, Diallo, Dragomir, Driftwood, Dunmore, Eberhart, Ekwueme,
  Esperanza, Fairweather, Farouk, Farside, Ferreira, Fontaine, Galloway, Gantry, Ghorbani, Grimaldi,
  Haddad, Halloran, Hartigan, Hayashi, Holloway, Huang, Ibarra, Ironside, Iwasaki, Jansz, Jericho,
  Kaldera, Kamara, Kepler, Kestrel, Khoury, Kovalenko, Lagrange, Larkspur, Lindqvist, Longhaul,
  Lowgrav, Machado, Malik, Marchetti, Mbeki, Meridian, Moreau, Nakagawa, Navarro, Ninefold, Novak,
  Nyberg, Obuya, Okonkwo, Oort, Ortega, Ostrander, Pacheco, Parallax, Perihelion, Petrossian, Quaid,
  Quintero, Rahimi, Ravenna, Redshift, Rosenthal, Rustagi, Saarinen, Salazar, Sandoval, Sato,
  Silverberg, Sokolov, Starling, Sunderland, Takeda, Tanaka-Reyes, Tennant, Tether, Thackeray, Tran,
  Ueda, Umarov, Underhill, Valdez, Van Allen, Varga, Voss, Wainwright, Whitlock, Winterbourne, Xiong,
  Yarrow, Yilmaz, Zabala, Zhao, Ziegler, Zubiri,
]
