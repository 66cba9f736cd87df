// Plays a Hearsay scenario from C#. Messages and answers are JSON texts, as docs/library.md describes them.
// It keeps to C# 4 and .NET Standard 2.0, and has no callbacks, so as to suit Unity.

using System;
using System.Globalization;
using System.Runtime.InteropServices;
using System.Text;

namespace Hearsay
{
    /// <summary>The library refused a call, and the run is as it was.</summary>
    public sealed class HearsayException : Exception
    {
        /// <summary>Takes the library's own account of the cause.</summary>
        public HearsayException(string message) : base(message) { }
    }

    /// <summary>A scenario that is being played. Use it from one thread at a time.</summary>
    public sealed class Run : IDisposable
    {
        readonly RunHandle handle;

        Run(RunHandle opened)
        {
            if (opened.IsInvalid)
                throw Failure();
            handle = opened;
        }

        /// <summary>Starts a run from the text of a .hearsay file.</summary>
        public static Run Open(string scenario, string options = null)
        {
            return new Run(Native.hearsay_open(Encode(scenario, "scenario"), EncodeOptional(options, "options")));
        }

        /// <summary>Goes on from a save, under a patched scenario if one is given.</summary>
        public static Run Restore(byte[] save, string scenario = null)
        {
            if (save == null)
                throw new ArgumentNullException("save");
            return new Run(Native.hearsay_restore(save, (UIntPtr)save.Length, EncodeOptional(scenario, "scenario")));
        }

        /// <summary>Says where everybody is: x and y in metres, in cast order. With float.NaN for both, Hearsay moves that person.</summary>
        public void Place(float[] xy)
        {
            if (xy == null)
                throw new ArgumentNullException("xy");
            if (xy.Length % 2 != 0)
                throw new ArgumentException("Each person needs both an x and a y.", "xy");
            Check(Native.hearsay_place(handle, xy, (UIntPtr)(xy.Length / 2)));
        }

        /// <summary>Where everybody is. Fills and returns <paramref name="reuse"/> if it has the right length.</summary>
        public float[] Positions(float[] reuse = null)
        {
            UIntPtr people;
            IntPtr source = Native.hearsay_positions(handle, out people);
            CheckUnlessEmpty(source);
            int length = checked(2 * (int)people);
            float[] xy = reuse != null && reuse.Length == length ? reuse : new float[length];
            if (length > 0)
                Marshal.Copy(source, xy, 0, length);
            GC.KeepAlive(handle);
            return xy;
        }

        /// <summary>Takes one input, such as a deed.</summary>
        public void Input(string message)
        {
            Check(Native.hearsay_input(handle, Encode(message, "message")));
        }

        /// <summary>Lets time pass.</summary>
        public void Step(double seconds)
        {
            Check(Native.hearsay_step(handle, seconds));
        }

        /// <summary>Lets time pass quickly, and moves everybody but the player. Read their positions afterwards.</summary>
        public void Skip(double seconds)
        {
            if (double.IsNaN(seconds) || double.IsInfinity(seconds))
                throw new ArgumentOutOfRangeException("seconds");
            Input("{\"skip\": {\"seconds\": " + seconds.ToString("R", CultureInfo.InvariantCulture) + "}}");
        }

        /// <summary>The next output, or null if there is none.</summary>
        public string Next()
        {
            return Take(Native.hearsay_next(handle));
        }

        /// <summary>Answers one question.</summary>
        public string Query(string question)
        {
            return Take(Native.hearsay_query(handle, Encode(question, "question")));
        }

        /// <summary>The whole state, for <see cref="Restore"/>.</summary>
        public byte[] Save()
        {
            UIntPtr size;
            IntPtr source = Native.hearsay_save(handle, out size);
            if (source == IntPtr.Zero)
                throw Failure();
            byte[] save = Copy(source, checked((int)size));
            GC.KeepAlive(handle);
            return save;
        }

        /// <summary>Ends the run.</summary>
        public void Dispose()
        {
            handle.Dispose();
        }

        // The text is the run's, so the run must not be finalised until it is copied.
        string Take(IntPtr text)
        {
            CheckUnlessEmpty(text);
            string copy = text == IntPtr.Zero ? null : Decode(text);
            GC.KeepAlive(handle);
            return copy;
        }

        static void Check(int status)
        {
            if (status != 0)
                throw Failure();
        }

        // A null pointer with no error only means that there is nothing to give.
        static void CheckUnlessEmpty(IntPtr result)
        {
            if (result == IntPtr.Zero && Marshal.ReadByte(Native.hearsay_error()) != 0)
                throw Failure();
        }

        static HearsayException Failure()
        {
            return new HearsayException(Decode(Native.hearsay_error()));
        }

        // By hand, since a marshalled string is in the system's code page on Windows.
        static byte[] Encode(string text, string name)
        {
            if (text == null)
                throw new ArgumentNullException(name);
            if (text.IndexOf('\0') >= 0)
                throw new ArgumentException("A JSON text cannot hold a null character.", name);
            return Encoding.UTF8.GetBytes(text + "\0");
        }

        static byte[] EncodeOptional(string text, string name)
        {
            return text == null ? null : Encode(text, name);
        }

        static string Decode(IntPtr text)
        {
            int length = 0;
            while (Marshal.ReadByte(text, length) != 0)
                length++;
            return Encoding.UTF8.GetString(Copy(text, length));
        }

        static byte[] Copy(IntPtr source, int length)
        {
            byte[] bytes = new byte[length];
            Marshal.Copy(source, bytes, 0, length);
            return bytes;
        }

        sealed class RunHandle : SafeHandle
        {
            public RunHandle() : base(IntPtr.Zero, true) { }

            public override bool IsInvalid
            {
                get { return handle == IntPtr.Zero; }
            }

            protected override bool ReleaseHandle()
            {
                Native.hearsay_close(handle);
                return true;
            }
        }

        static class Native
        {
            // With its prefix, so that one name finds both libhearsay.so and libhearsay.dll.
            const string Library = "libhearsay";

            [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
            public static extern RunHandle hearsay_open(byte[] scenario, byte[] options);

            [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
            public static extern void hearsay_close(IntPtr run);

            [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
            public static extern IntPtr hearsay_error();

            [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
            public static extern int hearsay_place(RunHandle run, float[] xy, UIntPtr people);

            [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
            public static extern IntPtr hearsay_positions(RunHandle run, out UIntPtr people);

            [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
            public static extern int hearsay_input(RunHandle run, byte[] message);

            [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
            public static extern int hearsay_step(RunHandle run, double seconds);

            [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
            public static extern IntPtr hearsay_next(RunHandle run);

            [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
            public static extern IntPtr hearsay_query(RunHandle run, byte[] question);

            [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
            public static extern IntPtr hearsay_save(RunHandle run, out UIntPtr size);

            [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
            public static extern RunHandle hearsay_restore(byte[] save, UIntPtr size, byte[] scenario);
        }
    }
}
