# Sourced by the C# scripts, from the repository's root. Everything that dotnet writes goes to build/.
DOTNET_BUILD=$PWD/build/dotnet
export NUGET_PACKAGES=$DOTNET_BUILD/packages DOTNET_CLI_HOME=$DOTNET_BUILD/home
export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_LTTNG=0
export DOTNET_GENERATE_ASPNET_CERTIFICATE=false DOTNET_ADD_GLOBAL_TOOLS_TO_PATH=false
export DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=true NUGET_CERT_REVOCATION_MODE=offline

DOTNET_FLAGS=(
    --configuration Release --disable-build-servers --verbosity quiet
    -p:RestoreConfigFile="$PWD/tests/dotnet/nuget.config" -p:NuGetAudit=false
)

# build_consumer PROGRAM: builds one of Consumer.csproj's programs as $DOTNET_BUILD/PROGRAM/Consumer.dll.
build_consumer() {
    dotnet build tests/dotnet/Consumer.csproj "${DOTNET_FLAGS[@]}" -p:Program="$1" \
        --artifacts-path "$DOTNET_BUILD/artifacts/$1" --output "$DOTNET_BUILD/$1" >&2
}
