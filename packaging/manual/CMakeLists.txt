# The man page and the completions come from the commands' own descriptions, so they cannot drift.
add_executable(crosscheck_write_manual main.cpp completions.cpp man_page.cpp)
crosscheck_compile_settings(crosscheck_write_manual)
crosscheck_compile_by_folder(crosscheck_write_manual)
crosscheck_reuse_header(crosscheck_write_manual crosscheck_headers)
target_link_libraries(crosscheck_write_manual PRIVATE crosscheck::cli crosscheck::problems)

set(written crosscheck.1 crosscheck.bash _crosscheck crosscheck.fish)
add_custom_command(OUTPUT ${written} COMMAND crosscheck_write_manual DEPENDS crosscheck_write_manual)
add_custom_target(crosscheck_manual ALL DEPENDS ${written})
add_dependencies(crosscheck_installables crosscheck_manual)

set(here ${CMAKE_CURRENT_BINARY_DIR})
install(FILES ${here}/crosscheck.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${here}/crosscheck.bash RENAME crosscheck
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
# Debian's zsh looks in one folder under /usr and in another under /usr/local, and --prefix comes late.
install(CODE [[
  set(zsh_folder site-functions)
  if(CMAKE_INSTALL_PREFIX MATCHES "/usr$")
    set(zsh_folder vendor-completions)
  endif()]])
install(FILES ${here}/_crosscheck DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/\${zsh_folder})
install(FILES ${here}/crosscheck.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
