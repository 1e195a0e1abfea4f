export interface StepperProps {
  label: string
}
