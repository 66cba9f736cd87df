using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using Hearsay;

// InkTest SCENARIO BRIDGE calls the functions as ink's runtime would.
static class InkTest
{
    static readonly Dictionary<string, Func<object[], object>> functions = new Dictionary<string, Func<object[], object>>();

    static void Main(string[] arguments)
    {
        Run run = null;
        var acting = new List<string>();
        InkBridge.Bind(() => run, (name, function, lookaheadSafe) =>
        {
            functions.Add(name, function);
            if (!lookaheadSafe)
                acting.Add(name);
        });
        var declared = Regex.Matches(File.ReadAllText(arguments[1]), @"^EXTERNAL (\w+)", RegexOptions.Multiline).Cast<Match>();
        Check(string.Join(" ", functions.Keys), string.Join(" ", declared.Select(match => match.Groups[1].Value)));
        Check(string.Join(" ", acting), "tell do do_slyly");

        using (run = Run.Open(File.ReadAllText(arguments[0]), @"{""moves"": ""host""}"))
        {
            ClaimsAreToldAndSeen();
            run.Input(@"{""member"": {""who"": ""you"", ""group"": ""guild"", ""standing"": -30}}");
            Check(Call("standing", "you", "guild"), -30);
            CheckRefused("gild", "standing", "you", "gild");
            CheckRefused("vic", "believes", "vic", "sneeze", "you", "");
            CheckRefused("nobody has", "feeling", "you", "a \"stranger\"");
        }
        Console.WriteLine("The bridge to ink answers.");
    }

    static void ClaimsAreToldAndSeen()
    {
        Check(Call("feeling", "zoë", "you"), 81);
        Check(Call("feeling", "you", "zoë"), -11);
        Check(Call("feeling", "vik", "you"), 0);
        Check(Call("believes", "zoë", "theft", "vik", "you"), false);
        Call("tell", "you", "zoë", "theft", "vik", "you");
        Check(Call("believes", "zoë", "theft", "vik", "you"), true);
        Check(Call("believes", "zoë", "not theft", "vik", "you"), false);
        Call("do", "sneeze", "vik", "");
        Check(Call("confidence", "you", "sneeze", "vik", ""), 100);
        Call("do_slyly", "theft", "you", "zoë");
        Check(Call("believes", "vik", "theft", "you", "zoë"), true);
        Check(Call("believes", "zoë", "theft", "you", "zoë"), false);
    }

    static object Call(string name, params object[] values)
    {
        return functions[name](values);
    }

    static void CheckRefused(string cause, string name, params object[] values)
    {
        try
        {
            Call(name, values);
        }
        catch (HearsayException refusal)
        {
            if (refusal.Message.Contains(cause))
                return;
            throw;
        }
        throw new Exception(name + " was not refused");
    }

    static void Check(object actual, object expected)
    {
        if (!actual.Equals(expected))
            throw new Exception(actual + " is not " + expected);
    }
}
