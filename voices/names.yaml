# How the host says names. The table's own pronunciations come before these.

# For each of two players whose names would sound alike.
alike: "{name} in seat {seat}"

# Names that synthesisers commonly missay, respelt as English. Accents and case do not matter.
# Model-written. A name that its bearers say in several ways is left out.
said:
  # Irish, Scottish and Welsh
  Aisling: Ashling
  Aoife: Eefa
  Caoimhe: Keeva
  Cian: Kee-an
  Cillian: Killian
  Clodagh: Cloda
  Dafydd: Davith
  Deirdre: Deerdra
  Eilidh: Ailey
  Eoghan: Owen
  Eoin: Owen
  Ffion: Fee-on
  Grainne: Grawnya
  Ieuan: Yie-an
  Meabh: Mave
  Mhairi: Vahree
  Niamh: Neev
  Oisin: Usheen
  Orlaith: Orla
  Padraig: Pawdrig
  Rhys: Reece
  Roisin: Roe-sheen
  Ruaridh: Roory
  Sadhbh: Sive
  Saoirse: Seersha
  Seamus: Shaymus
  Sean: Shawn
  Sian: Shahn
  Sinead: Shin-aid
  Siobhan: Shuh-vawn
  Tadhg: Tyge
  # Elsewhere in Europe, and Latin America
  Agnieszka: Ag-neeyeshka
  Alejandro: Allay-hondro
  Anais: Anna-eece
  Chiara: Kee-ahra
  Giulia: Julia
  Giuseppe: Joo-seppy
  Guillermo: Ghee-yairmo
  Joao: Zhoo-wow
  Joaquin: Wah-keen
  Julio: Hoolio
  Jurgen: Yurgun
  Lukasz: Wookash
  Łukasz: Wookash
  Thibault: Teebo
  Wojciech: Voycheck
  Ximena: Hee-mayna
  # Africa and Asia
  Daisuke: Dice-kay
  Kwame: Kwahmay
  Nguyen: Win
  Priya: Preeya
  Qing: Ching
  Xiao: Shau
  Xin: Shin
  Zhang: Jahng
  # Arabic and Hebrew are written without most vowels, which transliteration cannot supply.
  أحمد: Ahmad
  حسن: Hassan
  سارة: Sara
  علي: Ali
  عمر: Omar
  فاطمة: Fatima
  ليلى: Layla
  محمد: Muhammad
  مريم: Maryam
  يوسف: Yusuf
  דוד: David
  יוסף: Yosef
  יעל: Yah-el
  נועה: Noa
  שרה: Sarah
