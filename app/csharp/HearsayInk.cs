// Has a run answer the functions of hearsay.ink, as docs/ink.md describes. It does not refer to ink's assembly.

using System;
using System.Globalization;
using System.Text.RegularExpressions;

namespace Hearsay
{
    /// <summary>The bridge to ink.</summary>
    public static class InkBridge
    {
        /// <summary>Passes its arguments on to a story's BindExternalFunctionGeneral.</summary>
        public delegate void Binder(string name, Func<object[], object> function, bool lookaheadSafe);

        /// <summary>Binds each function. <paramref name="run"/> gives the run, which a restore may have replaced.</summary>
        public static void Bind(Func<Run> run, Binder bind)
        {
            bind("believes", values => Confidence(run(), values) > 0, true);
            bind("confidence", values => Confidence(run(), values), true);
            bind("feeling", values => Feeling(run(), values[0], values[1]), true);
            bind("standing", values => Standing(run(), values[0], values[1]), true);

            // Ink reads ahead of the line that it shows, and then goes back. It must not act while it does so.
            bind("tell", values => Send(run(), "tell", Pair("from", values[0]) + ", " + Pair("to", values[1])
                + ", \"claim\": " + Claim(values[2], values[3], values[4])), false);
            bind("do", values => Send(run(), "do", Deed(values)), false);
            bind("do_slyly", values => Send(run(), "do", Deed(values) + ", \"slyly\": true"), false);
        }

        static int Confidence(Run run, object[] values)
        {
            CheckPerson(run, values[0]);
            string knowers = run.Query("{\"who_knows\": " + Claim(values[1], values[2], values[3]) + "}");
            return NumberAfter(knowers, Pair("holder", values[0]) + ", \"confidence\"") ?? 0;
        }

        static int Feeling(Run run, object from, object to)
        {
            CheckPerson(run, to);
            return NumberAfter(run.Query("{" + Pair("ties", from) + "}"), Pair("to", to) + ", \"strength\"") ?? 0;
        }

        static int Standing(Run run, object who, object group)
        {
            int? standing = NumberAfter(run.Query("{" + Pair("standing", who) + "}"), Quoted(group));
            if (standing == null)
                throw new HearsayException("no group has the id " + Quoted(group));
            return standing.Value;
        }

        // A mistyped id must be an error, and not somebody who believes nothing and is nothing to anybody.
        static void CheckPerson(Run run, object id)
        {
            run.Query("{" + Pair("person", id) + "}");
        }

        static object Send(Run run, string key, string body)
        {
            run.Input("{" + Quoted(key) + ": {" + body + "}}");
            return null;
        }

        static string Claim(object kind, object a, object b)
        {
            bool isDenial = kind.ToString().StartsWith("not ", StringComparison.Ordinal);
            return "{" + Pair("kind", kind.ToString().Substring(isDenial ? 4 : 0)) + (isDenial ? ", \"not\": true" : "")
                + ", \"about\": [" + Quoted(a) + (b.ToString() == "" ? "" : ", " + Quoted(b)) + "]}";
        }

        static string Deed(object[] values)
        {
            return Pair("type", values[0]) + ", " + Pair("actor", values[1])
                + (values[2].ToString() == "" ? "" : ", " + Pair("target", values[2]));
        }

        static string Pair(string key, object text)
        {
            return Quoted(key) + ": " + Quoted(text);
        }

        static string Quoted(object text)
        {
            return "\"" + text.ToString().Replace("\\", "\\\\").Replace("\"", "\\\"") + "\"";
        }

        // The library always spells its answers alike, so this needs no JSON parser.
        static int? NumberAfter(string json, string key)
        {
            Match found = Regex.Match(json, "[{ ]" + Regex.Escape(key) + ": (-?[0-9.]+)");
            if (!found.Success)
                return null;
            return (int)Math.Round(double.Parse(found.Groups[1].Value, CultureInfo.InvariantCulture), MidpointRounding.AwayFromZero);
        }
    }
}
