# DirectX-Headers keeps its stand-ins for the Windows headers in a folder of their own.
test-c-tiling_sdk: STRICT += -isystem /usr/include/wsl/stubs
