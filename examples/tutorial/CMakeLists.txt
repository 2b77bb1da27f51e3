# The program that the README measures.
add_executable(decode decode.cu)
target_link_libraries(decode PRIVATE ${CMAKE_DL_LIBS})
set_target_properties(decode PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/examples")
