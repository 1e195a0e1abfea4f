# `cmake --install` gives the library, its headers, the files that `find_package(vueloce)` reads, and the command.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/vueloce)
install(TARGETS vueloce EXPORT vueloce INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/vueloce TYPE INCLUDE)
# The library depends on nothing, so the list of its targets is the whole of its configuration.
install(EXPORT vueloce NAMESPACE vueloce:: FILE vueloceConfig.cmake DESTINATION ${package_dir})
write_basic_package_version_file(vueloceConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/vueloceConfigVersion.cmake DESTINATION ${package_dir})
if(VUELOCE_COMMAND)
  install(TARGETS command)
endif()
