defmodule Labgrade.Build do
  @moduledoc """
  Compiles a Mix project's `lib/` without Mix's dependency checks, which would need the network,
  and writes its application file and its facts. Arguments: the build folder, then the sources.
  """

  @spec main([String.t()]) :: :ok
  def main([folder | sources]) do
    Code.put_compiler_option(:docs, false)
    files = sources |> Enum.filter(&(Path.extname(&1) == ".ex")) |> without_notes()
    Mix.start()
    {name, settings} = project()
    compiled = configure(settings[:env] || [], name, "config/config.exs")
    Application.put_all_env([{name, compiled}])

    case Kernel.ParallelCompiler.compile_to_path(files, folder) do
      {:ok, modules, _warnings} ->
        env = configure(compiled, name, "config/runtime.exs")

        write_application(
          folder,
          name,
          [modules: modules, env: env] ++ Keyword.take(settings, [:mod])
        )

        rows = Enum.map(modules, &module_row/1) ++ Enum.map(files, &facts/1)
        File.write!(Path.join(folder, "facts.tsv"), rows)

      {:error, errors, _warnings} ->
        Enum.each(errors, &print_error/1)
        System.halt(1)
    end
  end

  # A file outside lib/ counts only for a module that lib/ lacks.
  defp without_notes(files) do
    {inside, outside} = Enum.split_with(files, &String.starts_with?(&1, "lib/"))
    known = Enum.flat_map(inside, &module_names/1)
    inside ++ Enum.filter(outside, &(inside == [] or module_names(&1) -- known != []))
  end

  defp module_names(file), do: Regex.scan(~r/^\s*defmodule\s+\K[\w.]+/m, File.read!(file))

  defp print_error({file, position, message}) do
    line = if is_tuple(position), do: elem(position, 0), else: position
    IO.puts("#{Path.relative_to_cwd(file)}:#{line}: error: #{cause(message)}")
  end

  # Newer versions give the cause a line of its own.
  defp cause(message) do
    case Regex.run(~r/^\s*error: (.*)/m, message) do
      [_, text] -> text
      nil -> String.replace(message, ~r/\A\*\* \S+ (\S+:\d+: )?|\n.*/s, "")
    end
  end

  defp configure(env, name, file) do
    configured = if File.exists?(file), do: Config.Reader.read!(file, env: :dev), else: []
    Keyword.merge(env, configured[name] || [])
  end

  defp write_application(folder, name, settings) do
    application = [applications: [:kernel, :stdlib, :elixir]] ++ settings
    File.write!(Path.join(folder, "application"), :erlang.term_to_binary({name, application}))
  end

  # The lab provides the skeleton, so students may hand in `lib/` alone.
  defp project do
    if File.exists?("mix.exs") do
      Code.compile_file("mix.exs")
      module = Mix.Project.get!()

      settings =
        if function_exported?(module, :application, 0), do: module.application(), else: []

      {module.project()[:app], settings}
    else
      {nil, []}
    end
  end

  # Nesting and aliases change a module's name, so it is taken from the compiler.
  defp module_row(module) do
    file = Path.relative_to_cwd(to_string(module.module_info(:compile)[:source]))
    "class\t#{file}\t1\t#{inspect(module)}\ttrue\n"
  end

  defp facts(file) do
    for node <- file |> File.read!() |> Code.string_to_quoted!() |> Macro.prewalker(),
        {kind, meta, fields} <- fact(node) do
      Enum.join([kind, file, meta[:line] | fields], "\t") <> "\n"
    end
  end

  defp fact({:if, meta, [_, _]}), do: [{"construct", meta, ["if"]}]
  defp fact({:case, meta, [_, _]}), do: [{"construct", meta, ["switch"]}]
  defp fact({:for, meta, [_ | _]}), do: [{"construct", meta, ["for"]}]

  defp fact({kind, meta, [head, body]}) when kind in [:def, :defp] do
    name = function_name(head)
    nodes = Macro.prewalker(body)
    lines = for {_, at, _} when is_list(at) <- nodes, at[:line], do: at[:line]

    calls =
      for {callee, at, [_ | _]} when is_atom(callee) <- nodes, do: {"call", at, [name, callee]}

    [{"function", meta, [name, Enum.max([meta[:line] | lines]), "", ""]} | calls]
  end

  defp fact(_node), do: []

  defp function_name({:when, _, [head | _]}), do: function_name(head)
  defp function_name({name, _, _}) when is_atom(name), do: name
  defp function_name(other), do: Macro.to_string(other)
end
