using System.Diagnostics;
using System.Numerics;
using System.Runtime.InteropServices;
using Dxpack;

/// <summary>Batches from C#, each beside the C call that does its work, on the same arrays.</summary>
static unsafe class Bench
{
    const int Count = 16384, CallsPerTurn = 20;
    const uint Float32 = 1;
    static readonly TimeSpan TimePerRow = TimeSpan.FromSeconds(0.5);
    static readonly nint NativeDxpack = NativeLibrary.Load("dxpack", typeof(Codec).Assembly, null);

    [DllImport("c_loops")]
    static extern int repeat_stream(nint call, void* dst, nint dstStride, void* src, nint srcStride, nint count, int times);

    [DllImport("c_loops")]
    static extern int repeat_codec(nint call, void* dst, nint dstSize, uint dstKind, void* src, nint srcSize, uint srcKind, nint count, void* options, int times);

    static void Main()
    {
        Streams<XMFLOAT3PK>("Float3PK");
        Streams<XMXDECN4>("XDecN4");
        Streams<XMUBYTEN4>("UByteN4");
        Streams<XMHALF2>("Half2");

        var packed = Noise<ushort>(Count);
        var vectors = GC.AllocateArray<Vector4>(Count, pinned: true);
        var fourChannels = GC.AllocateArray<uint>(10, pinned: true);
        fourChannels[0] = 4;
        const Format format = Format.B5G6R5_UNORM;
        Row("Decode B5G6R5_UNORM to Vector4", vectors, () => Codec.Decode(vectors.AsSpan(), packed, format), () =>
            repeat_codec(Export("dxpack_decode"), At(vectors), 16 * Count, Float32, At(packed), 2 * Count, (uint)format, Count, At(fourChannels), CallsPerTurn));
        Row("Encode B5G6R5_UNORM from Vector4", packed, () => Codec.Encode(packed.AsSpan(), vectors, format), () =>
            repeat_codec(Export("dxpack_encode"), At(packed), 2 * Count, (uint)format, At(vectors), 16 * Count, Float32, Count, At(fourChannels), CallsPerTurn));
    }

    static void Streams<T>(string name) where T : unmanaged, IPackedVector
    {
        var channels = default(T).Format.GetInfo().Channels.Count;
        var packed = Noise<T>(Count);
        var floats = GC.AllocateArray<float>(Count * channels, pinned: true);
        var (load, store) = (Export($"XMLoad{name}Stream"), Export($"XMStore{name}Stream"));
        Row($"Load {name}", floats, () => PackedVector.Load(floats, packed), () =>
            repeat_stream(load, At(floats), 4 * channels, At(packed), sizeof(T), Count, CallsPerTurn));
        Row($"Store {name}", packed, () => PackedVector.Store(packed, floats), () =>
            repeat_stream(store, At(packed), sizeof(T), At(floats), 4 * channels, Count, CallsPerTurn));
    }

    static void Row<T>(string name, T[] output, Action ours, Func<int> turnInC) where T : unmanaged
    {
        var bytes = MemoryMarshal.AsBytes(output.AsSpan());
        ours();
        var expected = bytes.ToArray();
        bytes.Clear();
        if (turnInC() != 0 || !bytes.SequenceEqual(expected)) throw new Exception($"{name}: C and C# disagree");

        double bestOurs = double.MaxValue, bestC = double.MaxValue;
        for (var clock = Stopwatch.StartNew(); clock.Elapsed < TimePerRow;)
        {
            var start = Stopwatch.GetTimestamp();
            for (var call = 0; call < CallsPerTurn; call++) ours();
            var middle = Stopwatch.GetTimestamp();
            turnInC();
            (bestOurs, bestC) = (Math.Min(bestOurs, middle - start), Math.Min(bestC, Stopwatch.GetTimestamp() - middle));
        }
        var nanoseconds = 1e9 / Stopwatch.Frequency / CallsPerTurn / Count;
        Console.WriteLine($"C#, {Count:N0}\t{name}\t{bestOurs * nanoseconds:F4}\tthe C call\t{bestC * nanoseconds:F4}\t0.95");
    }

    static T[] Noise<T>(int count) where T : unmanaged
    {
        var items = GC.AllocateArray<T>(count, pinned: true);
        new Random(1).NextBytes(MemoryMarshal.AsBytes(items.AsSpan()));
        return items;
    }

    static nint Export(string name) => NativeLibrary.GetExport(NativeDxpack, name);

    static void* At<T>(T[] pinned) => (void*)Marshal.UnsafeAddrOfPinnedArrayElement(pinned, 0);
}
