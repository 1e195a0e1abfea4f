export interface Task {
  id: number
  title: string
  done: boolean
}

export interface AppProps {
  initialTasks?: Task[]
}
