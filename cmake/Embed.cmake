# cmake -DROOT=dir -DFILES=a;b -DOUTPUT=file -P Embed.cmake
# Writes one C++ initialiser `{path, text},` for each text file.
set(entries "")
foreach(path IN LISTS FILES)
  file(READ ${ROOT}/${path} text)
  string(APPEND entries "{\"${path}\"sv, R\"embedded(${text})embedded\"sv},\n")
endforeach()
file(WRITE ${OUTPUT} "${entries}")
