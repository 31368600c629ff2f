using System.Reflection;
using System.Runtime.InteropServices;
using Dxpack;
using static Check;

static unsafe class VectorTests
{
    public static void StoresAndLoads()
    {
        var packed = new XMFLOAT3PK(1, 2, 0.5f);
        Equal(packed.Packed, 0x702003C0u);
        var (x, y, z) = packed;
        Equal((x, y, z), (1f, 2f, 0.5f));
        Equal(packed.ToString(), "(1, 2, 0.5)");
        Equal(packed == new XMFLOAT3PK(0x702003C0), true);
        Equal(new XMCOLOR(1, 0.5f, 0, 1).Packed, 0xFFFF8000u);
        Equal(new XMUDECN4_XR(0, 1, 0, 1).Packed, 0xD80DF980u);
        Equal(new XMHALF4(1, -2, 0, 65504).Packed, 0x7BFF0000C0003C00ul);
        Equal(PackedVector.ConvertFloatToHalf(-2), (ushort)0xC000);
        Equal(PackedVector.ConvertHalfToFloat(0x3800), 0.5f);
    }

    public static void BitFields()
    {
        var small = new XMFLOAT3PK(0x702003C0);
        Equal((small.Xm, small.Xe, small.Ye, small.Ze), (0, 15, 16, 14));
        var normal = new XMXDECN4 { X = -511, Y = 1, Z = -512, W = 3 };
        Equal(normal.Packed, 0xE0000601u);
        Equal((normal.X, normal.Y, normal.Z, normal.W), (-511, 1, -512, 3));
        normal.X = 2;
        Equal(normal.Packed, 0xE0000402u);
        Equal(new XMSHORT4 { W = -32768 }.Packed, 0x8000000000000000ul);
        Equal(new XMCOLOR(0x11223344).R, 0x22);
        Throws<ArgumentOutOfRangeException>("512 is outside -512 to 511", () => normal.X = 512);
        Throws<ArgumentOutOfRangeException>("-1 is outside 0 to 3", () => normal.W = -1);
    }

    public static void EveryStructAgreesWithItsFormat()
    {
        var types = typeof(IPackedVector).Assembly.GetExportedTypes().Where(type => type.GetInterface(nameof(IPackedVector)) != null).ToList();
        Equal(types.Count, 31);
        var check = typeof(VectorTests).GetMethod(nameof(AgreesWithItsFormat), BindingFlags.NonPublic | BindingFlags.Static);
        types.ForEach(type => check.MakeGenericMethod(type).Invoke(null, null));
    }

    static void AgreesWithItsFormat<T>() where T : unmanaged, IPackedVector
    {
        var format = default(T).Format;
        var info = format.GetInfo();
        Equal((info.DirectXMath, info.Size, info.Size), (typeof(T).Name, sizeof(T), Marshal.SizeOf<T>()));
        var channels = info.Channels.Count;
        var values = Enumerable.Range(0, 37 * channels).Select(at => (at * 7 % 23 - 5) / 8f).ToArray();
        T[] stored = new T[37], encoded = new T[37];
        PackedVector.Store(stored, values);
        Codec.Encode(encoded, values, format);
        Items(stored, encoded);
        Equal((T)Activator.CreateInstance(typeof(T), values.Take(channels).Cast<object>().ToArray()), stored[0]);

        float[] loaded = new float[values.Length], decoded = new float[values.Length];
        PackedVector.Load(loaded, stored);
        Codec.Decode(decoded, stored, format);
        Items(loaded, decoded);
        var first = new object[channels];
        typeof(T).GetMethod("Deconstruct").Invoke(stored[0], first);
        Items(loaded.Take(channels), first.Cast<float>().ToArray());
    }

    public static void Batches()
    {
        var packed = new XMUBYTE2[] { new(1, 2), new(3, 4) };
        var doubles = new double[4];
        PackedVector.Load(doubles, packed);
        Items(doubles, 1, 2, 3, 4);
        PackedVector.Store(packed, new[] { 5, 6, 7, 8 });
        Equal(packed[1].Packed, (ushort)0x0807);
        var floats = new float[4];
        fixed (float* destination = floats)
        fixed (XMUBYTE2* source = packed)
            PackedVector.Load(destination, 16, source, 4);
        Items(floats, 5, 6, 7, 8);
        PackedVector.Load(new float[0], new XMUBYTE2[0]);
        AllocatesNothing(() => { PackedVector.Load(floats, packed); PackedVector.Store(packed, floats); });

        Throws<ArgumentException>("has 12 bytes, and needs 16", () => PackedVector.Load(new float[3], packed));
        Throws<ArgumentException>("has 4 bytes, and needs 6", () => PackedVector.Store(packed, new float[6]));
        Throws<ArgumentException>("not a whole number", () => PackedVector.Store(packed, new float[3]));
        Throws<ArgumentException>("cannot hold unpacked values", () => PackedVector.Load(packed, packed));
        Throws<ArgumentNullException>("destination", () => PackedVector.Load((float[])null, packed));
    }
}
