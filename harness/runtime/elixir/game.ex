defmodule Labgrade.Game do
  @moduledoc "Runs the student's play function once, and notes what the server answered."

  alias Labgrade.Screen

  @tick 20
  @most_reductions 30_000_000
  @most_idle_ticks 350
  @fewest_turns 20
  @most_turns 5000

  @type ending :: :finished | :looping | {:crashed, String.t(), String.t(), integer()}

  @doc "An Agent only keeps the state, so what the server's module returns is an answer too."
  @spec watch_returns(module()) :: non_neg_integer()
  def watch_returns(server) do
    Code.ensure_loaded(server)
    :erlang.trace_pattern({server, :_, :_}, [{:_, [], [{:return_trace}]}], [:global])
  end

  @spec play({module(), atom()}, pid()) :: {ending(), binary(), [atom()]}
  def play(entry, screen), do: run(entry, screen, fn -> nil end)

  @doc """
  Holds a game at the first output of a process that `stop?` picks, and calls `action` then.
  Returns what that returns, or nil if the game ended first.
  """
  @spec interrupt({module(), atom()}, pid(), (pid() -> boolean()), (() -> term())) :: term()
  def interrupt(entry, screen, stop?, action) do
    Screen.hold(screen, stop?)

    case run(entry, screen, action) do
      {{:held, result}, _text, _replies} -> result
      _ended -> nil
    end
  end

  defp run({module, function}, screen, when_held) do
    # Not only the player's own children: a supervisor may start a server for each game.
    :erlang.trace(:new_processes, true, [:call])

    {player, watch} =
      spawn_monitor(fn ->
        Process.group_leader(self(), screen)
        Process.flag(:max_heap_size, %{size: 10_000_000, error_logger: false})
        exit({:ended, attempt(module, function)})
      end)

    ending = await(player, watch, elem(:erlang.statistics(:reductions), 0), 0)
    ending = if ending == :held, do: {:held, when_held.()}, else: ending
    :erlang.trace(:new_processes, false, [:call])
    Process.exit(player, :kill)
    Process.demonitor(watch, [:flush])
    text = Screen.take(screen)
    delivered = :erlang.trace_delivered(:all)
    {ending, text, replies(delivered, [])}
  end

  @doc "Stands in for `System.halt` and `System.stop`, to end only the game."
  @spec halt(term()) :: no_return()
  def halt(_status \\ 0), do: exit(:normal)

  @doc """
  Stands in for `Process.sleep`. It lets other processes finish their work, and gives a longer
  sleep more turns, so that sleepers wake in the right order.
  """
  @spec sleep(timeout()) :: :ok
  def sleep(:infinity), do: sleep(@most_turns)
  def sleep(milliseconds), do: give_turns(min(milliseconds, @most_turns) + @fewest_turns)

  defp give_turns(turns) do
    :erlang.yield()

    cond do
      # Reading a module from disk takes no fixed number of turns.
      loads_code?() -> give_turns(turns)
      turns > 0 and others_work?() -> give_turns(turns - 1)
      true -> :ok
    end
  end

  # A process on its way between two schedulers is in no count of tasks.
  defp others_work? do
    :erlang.statistics(:total_active_tasks) > 1 or
      Enum.any?(
        Process.list() -- [self()],
        &(Process.info(&1, :status) not in [nil, {:status, :waiting}])
      )
  end

  # Newer versions of OTP read a module on a dirty scheduler, while the code server is idle.
  defp loads_code? do
    [_normal | dirty] = :erlang.statistics(:active_tasks_all)

    dirty != [0, 0] or
      Process.info(Process.whereis(:code_server), [:current_function, :status]) !=
        [current_function: {:code_server, :loop, 1}, status: :waiting]
  end

  defp attempt(module, function) do
    apply(module, function, [])
    :finished
  catch
    :exit, reason when reason in [:normal, :shutdown] -> :finished
    kind, reason -> crash(kind, reason, __STACKTRACE__)
  end

  # A call that exits carries the server's own crash, which says more.
  defp crash(:exit, {{reason, [_ | _] = stack}, {GenServer, :call, _}}, _stack) do
    crash(:error, reason, stack)
  end

  defp crash(kind, reason, stack) do
    places = for {_, _, _, place} <- stack, File.exists?(place[:file] || ""), do: place
    place = List.first(places, [])
    cause = kind |> Exception.format_banner(reason, stack) |> String.trim_leading("** ")

    {:crashed, String.replace(cause, ~r/#(PID|Reference)<[\d.]+>/, "#\\1"), "#{place[:file]}",
     place[:line] || 0}
  end

  # Work is counted in reductions, so that a loaded machine fails nobody.
  defp await(player, watch, reductions, ticks) do
    receive do
      {:DOWN, ^watch, _, _, {:ended, ending}} -> ending
      {:DOWN, ^watch, _, _, :killed} -> :looping
      {:DOWN, ^watch, _, _, reason} -> crash(:exit, reason, [])
      :flood -> :looping
      :held -> :held
    after
      @tick ->
        spent = elem(:erlang.statistics(:reductions), 0) - reductions

        if spent > @most_reductions or ticks > @most_idle_ticks,
          do: :looping,
          else: await(player, watch, reductions, ticks + 1)
    end
  end

  defp replies(delivered, found) do
    receive do
      {:trace, _, :send, reply, _} -> replies(delivered, atoms(reply) ++ found)
      {:trace, _, :return_from, _, reply} -> replies(delivered, atoms(reply) ++ found)
      {:trace, _, :call, _} -> replies(delivered, found)
      {:trace, _, _, _, _} -> replies(delivered, found)
      signal when signal in [:flood, :held] -> replies(delivered, found)
      {:trace_delivered, _, ^delivered} -> Enum.uniq(found)
    end
  end

  defp atoms(reply) when is_atom(reply), do: [reply]
  defp atoms(reply) when is_tuple(reply), do: reply |> Tuple.to_list() |> Enum.flat_map(&atoms/1)
  defp atoms(_reply), do: []
end
