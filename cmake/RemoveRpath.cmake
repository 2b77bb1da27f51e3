# CPack runs this on the staged files. The program's RPATH names the builder's toolkit, which may be
# in a checkout or a home folder, and means nothing where the package is installed.
file(GLOB_RECURSE program "${CPACK_TEMPORARY_DIRECTORY}/smscale")
file(RPATH_REMOVE FILE "${program}")
