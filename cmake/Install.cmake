# What `cmake --install` puts beside the program. No file holds the prefix, so it can be moved.
# src/api installs the library.
set(packaging ${PROJECT_SOURCE_DIR}/packaging)
set(share ${CMAKE_INSTALL_DATAROOTDIR})
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME game)

install(TARGETS tankwars)
install(DIRECTORY populations DESTINATION ${TANKWARS_DATADIR})

# The manual keeps the layout of the repository, for the sake of its links.
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs examples include TYPE DOC)
foreach(folder populations tests/data/reference tests/data/release-1)
  install(FILES ${folder}/README.md DESTINATION ${CMAKE_INSTALL_DOCDIR}/${folder})
endforeach()
if(TANKWARS_WINDOW)
  install(FILES assets/fonts/OFL.txt DESTINATION ${CMAKE_INSTALL_DOCDIR}/assets/fonts)
  install(FILES ${packaging}/tankwars.desktop DESTINATION ${share}/applications)
  install(FILES ${packaging}/org.tankwars.TankWars.metainfo.xml DESTINATION ${share}/metainfo)
  install(FILES assets/icon/tankwars.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
  install(FILES assets/icon/tankwars.png DESTINATION ${share}/icons/hicolor/128x128/apps)
endif()

install(FILES ${packaging}/completion/tankwars.bash
        DESTINATION ${share}/bash-completion/completions RENAME tankwars)
install(FILES ${packaging}/completion/tankwars.fish DESTINATION ${share}/fish/vendor_completions.d)
# Debian's zsh looks in the one folder under /usr, and every other zsh in the other.
foreach(folder vendor-completions site-functions)
  install(FILES ${packaging}/completion/tankwars.zsh DESTINATION ${share}/zsh/${folder} RENAME _tankwars)
endforeach()

# The program writes its own manual page, which a cross-built one cannot do here.
if(NOT CMAKE_CROSSCOMPILING)
  add_custom_command(OUTPUT tankwars.6 COMMAND tankwars --man-page > tankwars.6 DEPENDS tankwars)
  add_custom_target(man_page ALL DEPENDS tankwars.6)
  install(FILES ${PROJECT_BINARY_DIR}/tankwars.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endif()
