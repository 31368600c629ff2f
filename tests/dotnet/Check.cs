using System.Reflection;
using Dxpack;

/// <summary>Runs every public method of every class whose name ends in Tests. A failed check throws.</summary>
static class Check
{
    static void Main()
    {
        var tests = typeof(Check).Assembly.GetTypes()
            .Where(type => type.Name.EndsWith("Tests"))
            .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
            .ToList();
        tests.ForEach(test => test.Invoke(null, null));
        var target = typeof(Codec).Assembly.GetCustomAttribute<System.Runtime.Versioning.TargetFrameworkAttribute>();
        Console.WriteLine($"{tests.Count} C# tests passed with the assembly for {target.FrameworkName}");
    }

    public static void Equal<T>(T actual, T expected)
    {
        if (!Equals(actual, expected)) throw new Exception($"got {actual}, expected {expected}");
    }

    public static void Items<T>(IEnumerable<T> actual, params T[] expected)
    {
        if (!actual.SequenceEqual(expected))
            throw new Exception($"got {string.Join(" ", actual)}, expected {string.Join(" ", expected)}");
    }

    public static void Contains(string text, string part)
    {
        if (!text.Contains(part)) throw new Exception($"\"{text}\" lacks \"{part}\"");
    }

    public static T Throws<T>(string part, Action action) where T : Exception
    {
        try
        {
            action();
        }
        catch (T error)
        {
            Contains(error.Message, part);
            return error;
        }
        throw new Exception($"no {typeof(T).Name} was thrown");
    }

    public static void Refused(Status status, string part, Action action) => Equal(Throws<DxpackException>(part, action).Status, status);

    public static void AllocatesNothing(Action action)
    {
        action();
        var before = GC.GetAllocatedBytesForCurrentThread();
        action();
        Equal(GC.GetAllocatedBytesForCurrentThread() - before, 0L);
    }
}
