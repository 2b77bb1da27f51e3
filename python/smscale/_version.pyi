"""The build writes this module, with the version in CMakeLists.txt."""

__version__: str
