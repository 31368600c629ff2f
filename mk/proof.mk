# Compiler flags that find DirectXMath, for use in a recipe.
DIRECTXMATH = $(shell python3 tests/peers/directxmath.py)
