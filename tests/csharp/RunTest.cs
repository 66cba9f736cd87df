using System;
using System.IO;
using System.Linq;
using System.Text;
using System.Threading.Tasks;
using Hearsay;

static class RunTest
{
    const string Hosted = @"{""moves"": ""host""}";
    const string Hash = @"{""hash"": true}";
    const string Theft = @"{""do"": {""type"": ""theft"", ""actor"": ""you"", ""target"": ""zoe"", ""slyly"": true}}";
    static readonly float[] WynBesideZoe = { 28, 5, 34, 5.5f, 35, 5 };

    static string scenario;
    static int checks;

    static void Main(string[] arguments)
    {
        scenario = File.ReadAllText(arguments[0]);
        PositionsComeBack();
        TheUnplacedGoOnLivingAndTimeCanBeSkipped();
        TextIsUtf8BothWays();
        ASaveGoesOnExactly();
        APatchIsTakenUp();
        AFailureGivesItsCauseAndChangesNothing();
        ADisposedRunRefuses();
        RunsHaveThreadsOfTheirOwn();
        Console.WriteLine(checks + " checks passed");
    }

    static void PositionsComeBack()
    {
        using (var run = Robbed())
        {
            var reused = new float[6];
            Check(run.Positions(reused) == reused && reused.SequenceEqual(WynBesideZoe), "an array is reused");
            Check(run.Positions(new float[2]).SequenceEqual(WynBesideZoe), "a short array is replaced");
        }
    }

    static void TextIsUtf8BothWays()
    {
        using (var run = Robbed())
        {
            Check(Play(run, 5).Contains("Wyn tells Zoë who"), "a story has its accent");
            Check(run.Next() == null, "outputs run out");
            run.Input(@"{""add"": {""people"": [{""id"": ""雪🥧""}]}}");
            Check(run.Query(@"{""person"": ""雪🥧""}").Contains("雪🥧"), "an id survives the round trip");
            Check(run.Positions().Length == 8, "the cast has grown");
        }
    }

    static void ASaveGoesOnExactly()
    {
        using (var run = Robbed())
        {
            Play(run, 5);
            using (var restored = Run.Restore(run.Save()))
            {
                var before = run.Query(Hash);
                Play(run, 60);
                Play(restored, 60);
                Check(run.Query(Hash) != before && run.Query(Hash) == restored.Query(Hash), "both go on alike");
            }
        }
    }

    static void APatchIsTakenUp()
    {
        using (var run = Robbed())
        {
            Play(run, 5);
            using (var patched = Run.Restore(run.Save(), scenario.Replace("Robin", "Renée")))
                Check(patched.Query(@"{""beliefs"": ""zoe""}").Contains("Renée robbed Zoë"), "a belief is kept");
        }
    }

    static void TheUnplacedGoOnLivingAndTimeCanBeSkipped()
    {
        using (var run = Run.Open(scenario, Hosted))
        {
            run.Place(Enumerable.Repeat(float.NaN, 6).ToArray());
            var start = run.Positions();
            run.Step(60);
            Check(!run.Positions().Any(float.IsNaN) && !run.Positions().SequenceEqual(start), "they have moved");
            run.Skip(90.5);
            Check(run.Query(@"{""time"": true}").Contains("150.5"), "the time has passed");
            Check(Thrown<HearsayException>(() => run.Skip(-1)).Contains("a skip lasts"), "a skip backward");
            Thrown<ArgumentOutOfRangeException>(() => run.Skip(double.NaN));
        }
    }

    static void AFailureGivesItsCauseAndChangesNothing()
    {
        Check(Thrown<HearsayException>(() => Run.Open("{", Hosted)).Length > 0, "a broken scenario");
        Check(Thrown<HearsayException>(() => Run.Restore(new byte[0])).Length > 0, "an empty save");
        using (var run = Robbed())
        {
            var before = run.Query(Hash);
            var save = run.Save();
            save[save.Length / 2] ^= 1;
            Check(Thrown<HearsayException>(() => Run.Restore(save)).Length > 0, "a damaged save");
            Check(Thrown<HearsayException>(() => run.Input(Theft.Replace("you", "Noël"))).Contains("Noël"), "a stranger");
            Check(Thrown<HearsayException>(() => run.Query(@"{""beliefs"": ""nemo""}")).Contains("nemo"), "a question");
            Thrown<HearsayException>(() => run.Place(new float[2]));
            Thrown<HearsayException>(() => run.Step(double.NaN));
            Thrown<ArgumentException>(() => run.Place(new float[7]));
            Thrown<ArgumentException>(() => run.Input(Theft + "\0"));
            Thrown<ArgumentNullException>(() => run.Query(null));
            Check(run.Query(Hash) == before, "nothing has changed");
        }
    }

    static void ADisposedRunRefuses()
    {
        var run = Robbed();
        run.Dispose();
        run.Dispose();
        Thrown<ObjectDisposedException>(() => run.Step(1));
    }

    static void RunsHaveThreadsOfTheirOwn()
    {
        var hashes = new string[4];
        Parallel.For(0, hashes.Length, index =>
        {
            var run = Robbed(); // Left to the finaliser.
            Play(run, 60);
            hashes[index] = run.Query(Hash);
        });
        GC.Collect();
        GC.WaitForPendingFinalizers();
        Check(hashes.Distinct().Count() == 1, "all threads agree");
    }

    static Run Robbed()
    {
        var run = Run.Open(scenario, Hosted);
        run.Place(WynBesideZoe);
        run.Step(0.1);
        run.Input(Theft);
        return run;
    }

    static string Play(Run run, double seconds)
    {
        run.Step(seconds);
        var outputs = new StringBuilder();
        for (var output = run.Next(); output != null; output = run.Next())
            outputs.AppendLine(output);
        return outputs.ToString();
    }

    static string Thrown<Expected>(Action action) where Expected : Exception
    {
        try
        {
            action();
        }
        catch (Expected exception)
        {
            checks++;
            return exception.Message;
        }
        throw new Exception("Failed: no " + typeof(Expected).Name);
    }

    static void Check(bool holds, string what)
    {
        if (!holds)
            throw new Exception("Failed: " + what);
        checks++;
    }
}
